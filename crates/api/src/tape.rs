//! Turns a result into JavaScript values, the same ones that `JSON.parse` would make of its JSON.
//!
//! A result is mostly long decimals and the names of fields. Writing those as text and parsing them
//! again took two fifths of a call, and making each object by a call into JavaScript takes longer
//! still. So the result is recorded in three flat arrays, the *tape*, and `www/package/tape.js` builds
//! all of its values from them in one call.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use serde::ser::{self, Serialize};
use serde_json::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "tape")]
extern "C" {
    #[wasm_bindgen(js_name = valueOnTape)]
    fn value_on_tape(marks: &[u32], numbers: &[f64], text: &str) -> JsValue;

    #[wasm_bindgen(js_name = numberOfField)]
    fn number_of_field(name: &str) -> u32;
}

thread_local! {
    /// The number that JavaScript has given to each name of a field, by the name's place in memory.
    static FIELDS: RefCell<FxHashMap<*const str, u32>> = RefCell::default();
}

/// What a mark stands for. The script lists the same kinds in the same order.
#[derive(Clone, Copy)]
enum Kind {
    Null,
    /// Its size is 1 for true, and 0 for false.
    Flag,
    /// The next of the numbers.
    Number,
    /// The next part of the text. Its size is its length in UTF-16.
    Text,
    /// A list of the next numbers.
    Numbers,
    /// A list of the values that follow.
    List,
    /// An object. For each of its fields, the field's number and a value follow.
    Record,
    /// An object. For each of its entries, a key and a value follow.
    Map,
}

impl Kind {
    /// A mark has its kind in the lowest three bits, and its size in the others.
    fn mark(self, size: usize) -> u32 {
        (size as u32) << 3 | self as u32
    }
}

struct Tape<'a> {
    /// One mark for each value, in the order in which JSON would have them.
    marks: Vec<u32>,
    numbers: Vec<f64>,
    text: String,
    fields: &'a mut FxHashMap<*const str, u32>,
}

pub fn to_value(result: &impl Serialize) -> Result<JsValue, Error> {
    FIELDS.with_borrow_mut(|fields| {
        // This is room for a usual result.
        let (marks, numbers) = (Vec::with_capacity(1_024), Vec::with_capacity(1_024));
        let mut tape = Tape { marks, numbers, text: String::with_capacity(8_192), fields };
        result.serialize(&mut tape)?;
        Ok(value_on_tape(&tape.marks, &tape.numbers, &tape.text))
    })
}

impl<'a> Tape<'a> {
    fn put(&mut self, kind: Kind, size: usize) -> Result<(), Error> {
        self.marks.push(kind.mark(size));
        Ok(())
    }

    fn open(&mut self, kind: Kind) -> Result<Open<'_, 'a>, Error> {
        let place = self.marks.len();
        self.put(kind, 0)?;
        Ok(Open { tape: self, kind, place, size: 0 })
    }

    #[inline(never)]
    fn field(&mut self, name: &'static str) {
        self.marks.push(*self.fields.entry(name).or_insert_with(|| number_of_field(name)));
    }

    /// An enum's variant with data in it is an object of one field, which is named after the variant.
    fn variant(&mut self, name: &'static str) -> &mut Self {
        self.marks.push(Kind::Record.mark(1));
        self.field(name);
        self
    }
}

/// A list or an object whose values are still being recorded.
struct Open<'t, 'a> {
    tape: &'t mut Tape<'a>,
    kind: Kind,
    /// Where its mark is.
    place: usize,
    size: usize,
}

impl Open<'_, '_> {
    fn add(&mut self, value: &(impl Serialize + ?Sized)) -> Result<(), Error> {
        self.size += 1;
        value.serialize(&mut *self.tape)
    }

    #[inline(never)]
    fn close(self) -> Result<(), Error> {
        let Self { tape: Tape { marks, .. }, mut kind, place, size } = self;
        let is_a_number = |mark: &u32| *mark == Kind::Number.mark(0);
        if matches!(kind, Kind::List) && marks[place + 1..].iter().all(is_a_number) {
            marks.truncate(place + 1);
            kind = Kind::Numbers;
        }
        marks[place] = kind.mark(size);
        Ok(())
    }
}

/// Implements each of these methods by recording its argument as a JavaScript number.
macro_rules! numbers {
    ($($method:ident($type:ty))+) => {
        $(fn $method(self, number: $type) -> Result<(), Error> {
            self.serialize_f64(number as f64)
        })+
    };
}

type Name = &'static str;

impl<'t, 'a> ser::Serializer for &'t mut Tape<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open<'t, 'a>;
    type SerializeTuple = Open<'t, 'a>;
    type SerializeTupleStruct = Open<'t, 'a>;
    type SerializeTupleVariant = Open<'t, 'a>;
    type SerializeMap = Open<'t, 'a>;
    type SerializeStruct = Open<'t, 'a>;
    type SerializeStructVariant = Open<'t, 'a>;

    numbers! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_f32(f32)
    }

    fn serialize_f64(self, number: f64) -> Result<(), Error> {
        if !number.is_finite() {
            return self.serialize_unit();
        }
        self.numbers.push(number);
        self.put(Kind::Number, 0)
    }

    fn serialize_bool(self, flag: bool) -> Result<(), Error> {
        self.put(Kind::Flag, flag.into())
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Result<(), Error> {
        self.text.push_str(text);
        self.put(Kind::Text, if text.is_ascii() { text.len() } else { text.encode_utf16().count() })
    }

    fn serialize_char(self, letter: char) -> Result<(), Error> {
        self.collect_str(&letter)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Result<(), Error> {
        self.collect_seq(bytes)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.put(Kind::Null, 0)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T>(self, _: Name, value: &T) -> Result<(), Error>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self.variant(variant))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'t, 'a>, Error> {
        self.open(Kind::List)
    }

    fn serialize_tuple(self, _: usize) -> Result<Open<'t, 'a>, Error> {
        self.open(Kind::List)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Open<'t, 'a>, Error> {
        self.open(Kind::List)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Open<'t, 'a>, Error> {
        self.variant(variant).open(Kind::List)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Open<'t, 'a>, Error> {
        self.open(Kind::Map)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Open<'t, 'a>, Error> {
        self.open(Kind::Record)
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Open<'t, 'a>, Error> {
        self.variant(variant).open(Kind::Record)
    }
}

/// Implements Serde's traits for lists and for records, which differ only in their names.
macro_rules! compounds {
    ($($trait:ident::$method:ident($($name:ident)?))+) => {
        $(impl ser::$trait for Open<'_, '_> {
            type Ok = ();
            type Error = Error;

            fn $method<T>(&mut self, $($name: Name,)? value: &T) -> Result<(), Error>
            where
                T: Serialize + ?Sized,
            {
                $(self.tape.field($name);)?
                self.add(value)
            }

            fn end(self) -> Result<(), Error> {
                self.close()
            }
        })+
    };
}

compounds! {
    SerializeSeq::serialize_element()
    SerializeTuple::serialize_element()
    SerializeTupleStruct::serialize_field()
    SerializeTupleVariant::serialize_field()
    SerializeStruct::serialize_field(name)
    SerializeStructVariant::serialize_field(name)
}

impl ser::SerializeMap for Open<'_, '_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        key.serialize(&mut *self.tape)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.add(value)
    }

    fn end(self) -> Result<(), Error> {
        self.close()
    }
}
