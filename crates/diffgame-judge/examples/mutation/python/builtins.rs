//! Values, and what Python's operators and functions make of them. `None` stands for an exception.

use std::rc::Rc;

use diffgame_judge::problem::gcd;

/// As a condition is a number, 1 is true and 0 is false. Unlike in Python, no change to a list
/// shows through another name.
#[derive(Clone)]
pub enum Value {
    Number(i64),
    List(Rc<Vec<i64>>),
}

impl Value {
    pub fn from_items(items: impl IntoIterator<Item = i64>) -> Self {
        Self::List(Rc::new(items.into_iter().collect()))
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::List(_) => None,
        }
    }

    pub fn list(&self) -> Option<&[i64]> {
        match self {
            Self::Number(_) => None,
            Self::List(items) => Some(items),
        }
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Number(number) => *number != 0,
            Self::List(items) => !items.is_empty(),
        }
    }
}

/// No right solution needs a longer list for a small set, so this stands for the memory limit.
const LONGEST_LIST: i64 = 1000;

#[derive(Clone, Copy)]
pub enum Operator {
    OnNumbers(fn(i64, i64) -> Option<i64>),
    Plus,
    Times,
    In,
}

impl Operator {
    pub fn named(sign: &str) -> Option<Self> {
        Some(Self::OnNumbers(match sign {
            "+" => return Some(Self::Plus),
            "*" => return Some(Self::Times),
            "in" => return Some(Self::In),
            "-" => i64::checked_sub,
            "//" => floor_divide,
            "%" => |x, y| x.checked_sub(floor_divide(x, y)?.checked_mul(y)?),
            "<<" => |x, y| x.checked_mul(2_i64.checked_pow(y.try_into().ok()?)?),
            ">>" => |x, y| (y >= 0).then(|| x >> y.min(63)),
            "&" => |x, y| Some(x & y),
            "|" => |x, y| Some(x | y),
            "<" => |x, y| Some((x < y).into()),
            "<=" => |x, y| Some((x <= y).into()),
            ">" => |x, y| Some((x > y).into()),
            ">=" => |x, y| Some((x >= y).into()),
            "==" => |x, y| Some((x == y).into()),
            "!=" => |x, y| Some((x != y).into()),
            _ => return None,
        }))
    }

    pub fn apply(self, left: &Value, right: &Value) -> Option<Value> {
        use Value::{List, Number};
        match (self, left, right) {
            (Self::OnNumbers(apply), Number(x), Number(y)) => apply(*x, *y).map(Number),
            (Self::Plus, Number(x), Number(y)) => x.checked_add(*y).map(Number),
            (Self::Times, Number(x), Number(y)) => x.checked_mul(*y).map(Number),
            (Self::Plus, List(first), List(second)) => {
                let fits = first.len() + second.len() <= LONGEST_LIST as usize;
                fits.then(|| List([&first[..], second].concat().into()))
            }
            (Self::Times, List(items), Number(times)) => {
                let fits = times.checked_mul(items.len() as i64)? <= LONGEST_LIST;
                fits.then(|| List(items.repeat(*times.max(&0) as usize).into()))
            }
            (Self::In, Number(x), List(items)) => Some(Number(items.contains(x).into())),
            _ => None,
        }
    }
}

fn floor_divide(x: i64, y: i64) -> Option<i64> {
    let is_rounded_up = x.checked_rem(y)? != 0 && (x < 0) != (y < 0);
    Some(x / y - i64::from(is_rounded_up))
}

/// A function of one list, or of its arguments if they are numbers: `max(a)` or `max(x, y)`.
pub type Builtin = fn(&[i64]) -> Option<Value>;

pub fn builtin(name: &str) -> Option<Builtin> {
    use Value::Number;
    Some(match name {
        "len" => |items| Some(Number(items.len() as i64)),
        "min" => |items| items.iter().copied().min().map(Number),
        "max" => |items| items.iter().copied().max().map(Number),
        "sum" => |items| {
            items
                .iter()
                .copied()
                .try_fold(0, i64::checked_add)
                .map(Number)
        },
        "all" => |items| Some(Number(items.iter().all(|&item| item != 0).into())),
        "any" => |items| Some(Number(items.iter().any(|&item| item != 0).into())),
        "abs" => |items| items.first()?.checked_abs().map(Number),
        "isqrt" => |items| items.first()?.checked_isqrt().map(Number),
        "gcd" => |items| {
            let sizes = items.iter().map(|item| item.unsigned_abs());
            Some(Number(sizes.fold(0, gcd) as i64))
        },
        "sorted" => |items| {
            let mut items = items.to_vec();
            items.sort_unstable();
            Some(Value::List(items.into()))
        },
        "range" => range,
        _ => return None,
    })
}

fn range(arguments: &[i64]) -> Option<Value> {
    let (start, stop, step) = match *arguments {
        [stop] => (0, stop, 1),
        [start, stop] => (start, stop, 1),
        [start, stop, step] => (start, stop, step),
        _ => return None,
    };
    let length = -floor_divide(start.checked_sub(stop)?, step)?;
    let items = (0..length).map(|place| start + place * step);
    (length <= LONGEST_LIST).then(|| Value::from_items(items))
}
