//! Running a program. `None` stands for an exception, or for a run that does not end.

use std::rc::Rc;

use diffgame_judge::problem::max_of;

use super::{
    builtins::{Builtin, Value},
    syntax::{Comprehension, Expression, Function, Program, Statement},
};

const DEEPEST_CALL: usize = 200;

/// The number of moves that the program counts for a small set.
pub fn moves(program: &Program, set: &[u64]) -> Option<i64> {
    let mut call = Call {
        program,
        variables: Vec::new(),
        depth: 0,
        // This is enough to look at each pair of the final set a few times.
        steps_left: 1000 + 4 * max_of(set).pow(2),
    };
    let values = Value::from_items(set.iter().map(|&value| value as i64));
    call.call(program.functions.last()?, vec![values])?.number()
}

/// One call of a function.
struct Call<'a> {
    program: &'a Program,
    variables: Vec<Option<Value>>,
    depth: usize,
    /// Each call and each round of a loop takes one.
    steps_left: u64,
}

/// How a block ends.
enum Exit {
    AtItsEnd,
    Break,
    Continue,
    Return(Value),
}

impl Call<'_> {
    fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        (self.depth < DEEPEST_CALL).then_some(())
    }

    fn call(&mut self, function: &Function, arguments: Vec<Value>) -> Option<Value> {
        self.step()?;
        let mut inner = Call {
            variables: vec![None; self.program.variables],
            depth: self.depth + 1,
            ..*self
        };
        for (&parameter, argument) in function.parameters.iter().zip(arguments) {
            inner.variables[parameter] = Some(argument);
        }
        let exit = inner.block(&function.body)?;
        self.steps_left = inner.steps_left;
        match exit {
            Exit::Return(value) => Some(value),
            _ => None,
        }
    }

    fn block(&mut self, block: &[Statement]) -> Option<Exit> {
        for statement in block {
            match self.statement(statement)? {
                Exit::AtItsEnd => {}
                early => return Some(early),
            }
        }
        Some(Exit::AtItsEnd)
    }

    fn statement(&mut self, statement: &Statement) -> Option<Exit> {
        match statement {
            Statement::Assign(targets, values) => self.assign(targets, values)?,
            Statement::If(condition, then, other) => {
                let is_true = self.value(condition)?.is_true();
                return self.block(if is_true { then } else { other });
            }
            Statement::While(condition, body) => {
                while self.value(condition)?.is_true() {
                    self.step()?;
                    match self.block(body)? {
                        Exit::AtItsEnd | Exit::Continue => {}
                        Exit::Break => break,
                        returned => return Some(returned),
                    }
                }
            }
            Statement::For(variable, list, body) => {
                for &item in self.value(list)?.list()? {
                    self.step()?;
                    self.variables[*variable] = Some(Value::Number(item));
                    match self.block(body)? {
                        Exit::AtItsEnd | Exit::Continue => {}
                        Exit::Break => break,
                        returned => return Some(returned),
                    }
                }
            }
            Statement::Return(value) => return self.value(value).map(Exit::Return),
            Statement::Break => return Some(Exit::Break),
            Statement::Continue => return Some(Exit::Continue),
        }
        Some(Exit::AtItsEnd)
    }

    /// All values are worked out before the first is stored, so that `x, y = y, x` swaps.
    fn assign(&mut self, targets: &[Expression], values: &[Expression]) -> Option<()> {
        if let ([target], [value]) = (targets, values) {
            let value = self.value(value)?;
            return self.store(target, value);
        }
        for (target, value) in targets.iter().zip(self.values(values)?) {
            self.store(target, value)?;
        }
        Some(())
    }

    fn store(&mut self, target: &Expression, value: Value) -> Option<()> {
        match target {
            Expression::Variable(variable) => self.variables[*variable] = Some(value),
            Expression::Index(list, index) => {
                let index = self.value(index)?.number()?;
                let Expression::Variable(variable) = **list else {
                    return None;
                };
                let Some(Value::List(items)) = &mut self.variables[variable] else {
                    return None;
                };
                let place = place_of(index, items)?;
                *Rc::make_mut(items).get_mut(place)? = value.number()?;
            }
            _ => return None,
        }
        Some(())
    }

    fn value(&mut self, expression: &Expression) -> Option<Value> {
        match expression {
            Expression::Number(number) => Some(Value::Number(*number)),
            Expression::Variable(variable) => self.variables[*variable].clone(),
            Expression::List(items) => Some(Value::List(self.numbers(items)?.into())),
            Expression::Index(list, index) => {
                let list = self.value(list)?;
                let place = place_of(self.value(index)?.number()?, list.list()?)?;
                list.list()?.get(place).copied().map(Value::Number)
            }
            Expression::Tail(list, start) => {
                let list = self.value(list)?;
                let start = place_of(self.value(start)?.number()?, list.list()?).unwrap_or(0);
                Some(Value::from_items(list.list()?.iter().copied().skip(start)))
            }
            Expression::Comprehension(comprehension) => self.comprehension(comprehension),
            Expression::Not(operand) => {
                Some(Value::Number((!self.value(operand)?.is_true()).into()))
            }
            Expression::And(left, right) => match self.value(left)? {
                left if left.is_true() => self.value(right),
                left => Some(left),
            },
            Expression::Or(left, right) => match self.value(left)? {
                left if left.is_true() => Some(left),
                _ => self.value(right),
            },
            Expression::Binary(operator, left, right) => {
                operator.apply(&self.value(left)?, &self.value(right)?)
            }
            Expression::Builtin(builtin, arguments) => self.builtin(*builtin, arguments),
            Expression::Call(place, arguments) => {
                let arguments = self.values(arguments)?;
                self.call(&self.program.functions[*place], arguments)
            }
        }
    }

    fn values(&mut self, expressions: &[Expression]) -> Option<Vec<Value>> {
        expressions.iter().map(|each| self.value(each)).collect()
    }

    fn numbers(&mut self, expressions: &[Expression]) -> Option<Vec<i64>> {
        let mut numbers = Vec::new();
        for expression in expressions {
            numbers.push(self.value(expression)?.number()?);
        }
        Some(numbers)
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &[Expression]) -> Option<Value> {
        let [only] = arguments else {
            return builtin(&self.numbers(arguments)?);
        };
        match self.value(only)? {
            Value::Number(number) => builtin(&[number]),
            Value::List(items) => builtin(&items),
        }
    }

    fn comprehension(&mut self, comprehension: &Comprehension) -> Option<Value> {
        let list = self.value(&comprehension.list)?;
        // Its variable is its own, and hides one of the same name.
        let hidden = self.variables[comprehension.variable].take();
        let mut items = Vec::new();
        for &item in list.list()? {
            self.step()?;
            self.variables[comprehension.variable] = Some(Value::Number(item));
            if self.value(&comprehension.condition)?.is_true() {
                items.push(self.value(&comprehension.item)?.number()?);
            }
        }
        self.variables[comprehension.variable] = hidden;
        Some(Value::List(items.into()))
    }
}

/// A negative index counts from the end.
fn place_of(index: i64, items: &[i64]) -> Option<usize> {
    let start = if index < 0 { items.len() as i64 } else { 0 };
    (start + index).try_into().ok()
}
