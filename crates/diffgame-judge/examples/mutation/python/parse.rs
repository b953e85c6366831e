//! From lines of tokens to a program. Only our own sources come here, so a syntax error panics.

use super::{
    builtins::{Operator, builtin},
    syntax::{Block, Comprehension, Expression, Function, Program, Statement, Variable},
    tokens::Line,
};

/// The operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 9] = [
    &["or"],
    &["and"],
    &["not"],
    &["<", "<=", ">", ">=", "==", "!=", "in"],
    &["|"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "//", "%"],
];

pub fn parse(lines: &[Line]) -> Program {
    let mut parser = Parser {
        lines,
        tokens: &[],
        variables: Vec::new(),
        functions: Vec::new(),
    };
    let mut functions = Vec::new();
    while !parser.lines.is_empty() {
        functions.push(parser.function());
    }
    Program {
        functions,
        variables: parser.variables.len(),
    }
}

struct Parser<'a> {
    /// The lines that are not yet begun.
    lines: &'a [Line],
    /// The rest of the current line.
    tokens: &'a [String],
    variables: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> Parser<'a> {
    /// Moves to the next line, and returns its indent.
    fn begin_line(&mut self) -> usize {
        assert!(self.tokens.is_empty(), "unexpected {:?}", self.tokens);
        let line = self.lines.split_off_first().expect("a line");
        self.tokens = &line.tokens;
        line.indent
    }

    fn peek(&self) -> &'a str {
        self.tokens.first().map_or("", String::as_str)
    }

    fn take(&mut self) -> &'a str {
        self.tokens.split_off_first().expect("a token")
    }

    /// Takes the next token if it is this one.
    fn takes(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.take();
        }
        is_next
    }

    fn expect(&mut self, token: &str) {
        assert!(self.takes(token), "expected {token}: {:?}", self.tokens);
    }

    fn variable(&mut self) -> Variable {
        let name = self.take();
        if !self.variables.contains(&name) {
            self.variables.push(name);
        }
        let place = self.variables.iter().position(|&known| known == name);
        place.expect("it is there now")
    }

    fn function(&mut self) -> Function {
        self.begin_line();
        self.expect("def");
        let name = self.take();
        self.functions.push(name);
        self.expect("(");
        let mut parameters = vec![self.variable()];
        while self.takes(",") {
            parameters.push(self.variable());
        }
        self.expect(")");
        let body = self.block(0);
        Function { parameters, body }
    }

    /// A colon, and the lines below it that lie deeper than `indent`.
    fn block(&mut self, indent: usize) -> Block {
        self.expect(":");
        let mut block = Block::new();
        while self.lines.first().is_some_and(|line| line.indent > indent) {
            block.push(self.statement());
        }
        block
    }

    fn statement(&mut self) -> Statement {
        let indent = self.begin_line();
        if self.takes("if") || self.takes("elif") {
            Statement::If(self.expression(), self.block(indent), self.other(indent))
        } else if self.takes("while") {
            Statement::While(self.expression(), self.block(indent))
        } else if self.takes("for") {
            let variable = self.variable();
            self.expect("in");
            Statement::For(variable, self.expression(), self.block(indent))
        } else if self.takes("return") {
            Statement::Return(self.expression())
        } else if self.takes("break") {
            Statement::Break
        } else if self.takes("continue") {
            Statement::Continue
        } else {
            self.assignment()
        }
    }

    /// What an `if` does when its condition is false.
    fn other(&mut self, indent: usize) -> Block {
        let next_line = self.lines.first().filter(|line| line.indent == indent);
        match next_line.map(|line| line.tokens[0].as_str()) {
            Some("elif") => vec![self.statement()],
            Some("else") => {
                self.begin_line();
                self.expect("else");
                self.block(indent)
            }
            _ => Block::new(),
        }
    }

    fn assignment(&mut self) -> Statement {
        let targets = self.expressions();
        let sign = self.take().strip_suffix('=').expect("an assignment");
        let mut values = self.expressions();
        if !sign.is_empty() {
            values = vec![joined(sign, targets[0].clone(), values.remove(0))];
        }
        Statement::Assign(targets, values)
    }

    /// Expressions with commas between them, or else one comprehension.
    fn expressions(&mut self) -> Vec<Expression> {
        let first = self.expression();
        if self.takes("for") {
            return vec![self.comprehension(first)];
        }
        let mut expressions = vec![first];
        while self.takes(",") {
            expressions.push(self.expression());
        }
        expressions
    }

    fn comprehension(&mut self, item: Expression) -> Expression {
        let variable = self.variable();
        self.expect("in");
        let list = self.expression();
        let condition = if self.takes("if") {
            self.expression()
        } else {
            Expression::Number(1)
        };
        Expression::Comprehension(Box::new(Comprehension {
            item,
            variable,
            list,
            condition,
        }))
    }

    fn expression(&mut self) -> Expression {
        self.operation(0)
    }

    /// An expression with no operator looser than those of this level.
    fn operation(&mut self, level: usize) -> Expression {
        let Some(&signs) = LEVELS.get(level) else {
            return self.operand();
        };
        if signs == ["not"] && self.takes("not") {
            return Expression::Not(self.operation(level).into());
        }
        let mut left = self.operation(level + 1);
        while signs.contains(&self.peek()) {
            left = joined(self.take(), left, self.operation(level + 1));
        }
        left
    }

    fn operand(&mut self) -> Expression {
        if self.takes("-") {
            return joined("-", Expression::Number(0), self.operand());
        }
        let atom = self.atom();
        if !self.takes("[") {
            return atom;
        }
        let index = self.expression();
        let is_tail = self.takes(":");
        self.expect("]");
        if is_tail {
            Expression::Tail(atom.into(), index.into())
        } else {
            Expression::Index(atom.into(), index.into())
        }
    }

    fn atom(&mut self) -> Expression {
        if let Ok(number) = self.peek().parse() {
            self.take();
            Expression::Number(number)
        } else if self.takes("(") {
            self.expressions_up_to(")").remove(0)
        } else if self.takes("[") {
            let mut items = self.expressions_up_to("]");
            match items[..] {
                [Expression::Comprehension(_)] => items.remove(0),
                _ => Expression::List(items),
            }
        } else if self.tokens.get(1).is_some_and(|next| next == "(") {
            self.call()
        } else {
            Expression::Variable(self.variable())
        }
    }

    fn call(&mut self) -> Expression {
        let name = self.take();
        self.expect("(");
        // A built-in function takes a list as it takes its items, so `*` changes nothing.
        self.takes("*");
        let arguments = self.expressions_up_to(")");
        match self.functions.iter().position(|&known| known == name) {
            Some(place) => Expression::Call(place, arguments),
            None => Expression::Builtin(builtin(name).expect(name), arguments),
        }
    }

    fn expressions_up_to(&mut self, bracket: &str) -> Vec<Expression> {
        if self.takes(bracket) {
            return Vec::new();
        }
        let expressions = self.expressions();
        self.expect(bracket);
        expressions
    }
}

fn joined(sign: &str, left: Expression, right: Expression) -> Expression {
    let left = Box::new(left);
    let right = Box::new(right);
    match sign {
        "and" => Expression::And(left, right),
        "or" => Expression::Or(left, right),
        _ => Expression::Binary(Operator::named(sign).expect(sign), left, right),
    }
}
