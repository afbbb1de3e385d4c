// Builds the values of a result from its tape. crates/api/src/tape.rs records the tape, and describes it.

const NULL = 0;
const FLAG = 1;
const NUMBER = 2;
const TEXT = 3;
const NUMBERS = 4;
const LIST = 5;
const RECORD = 6;

const fields = [];

/** Gives a number to the name of a field, so that the name is decoded only once. */
export const numberOfField = (name) => fields.push(name) - 1;

export const valueOnTape = (marks, numbers, text) => value({ marks, numbers, text, mark: 0, number: 0, letter: 0 });

/** Reads the next value. The last three fields of `tape` say how far it has been read. */
function value(tape) {
  const mark = tape.marks[tape.mark++];
  const size = mark >>> 3;
  switch (mark & 7) {
    case NULL:
      return null;
    case FLAG:
      return size === 1;
    case NUMBER:
      return tape.numbers[tape.number++];
    case TEXT:
      return tape.text.slice(tape.letter, (tape.letter += size));
    case NUMBERS:
      return numbers(tape, size);
    case LIST:
      return list(tape, size);
    case RECORD:
      return record(tape, size);
    default:
      return map(tape, size);
  }
}

/** An array that is made here only ever holds numbers, so the engine can store them unboxed. */
function numbers(tape, size) {
  const all = new Array(size);
  for (let place = 0; place < size; place++) all[place] = tape.numbers[tape.number++];
  return all;
}

function list(tape, size) {
  const all = [];
  while (size-- > 0) all.push(value(tape));
  return all;
}

function record(tape, size) {
  const object = {};
  while (size-- > 0) object[fields[tape.marks[tape.mark++]]] = value(tape);
  return object;
}

/** A key may be the user's text. `fromEntries` makes a plain field even of `__proto__`. */
function map(tape, size) {
  const entries = [];
  while (size-- > 0) entries.push([value(tape), value(tape)]);
  return Object.fromEntries(entries);
}
