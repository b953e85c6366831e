//! A parsed program.

use super::builtins::{Builtin, Operator};

/// The place of a name among all those of the program.
pub type Variable = usize;
pub type Block = Vec<Statement>;

/// The last function is the solution. It takes the values and returns the number of moves.
pub struct Program {
    pub functions: Vec<Function>,
    pub variables: usize,
}

pub struct Function {
    pub parameters: Vec<Variable>,
    pub body: Block,
}

pub enum Statement {
    /// `x = 1`, `a[i] += 1` or `x, y = y, x`.
    Assign(Vec<Expression>, Vec<Expression>),
    If(Expression, Block, Block),
    While(Expression, Block),
    For(Variable, Expression, Block),
    Return(Expression),
    Break,
    Continue,
}

#[derive(Clone)]
pub enum Expression {
    Number(i64),
    Variable(Variable),
    List(Vec<Self>),
    Index(Box<Self>, Box<Self>),
    /// `list[start:]`
    Tail(Box<Self>, Box<Self>),
    Comprehension(Box<Comprehension>),
    Not(Box<Self>),
    And(Box<Self>, Box<Self>),
    Or(Box<Self>, Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
    Builtin(Builtin, Vec<Self>),
    /// A call of the program's function at this place.
    Call(usize, Vec<Self>),
}

/// `item for variable in list if condition`
#[derive(Clone)]
pub struct Comprehension {
    pub item: Expression,
    pub variable: Variable,
    pub list: Expression,
    pub condition: Expression,
}
