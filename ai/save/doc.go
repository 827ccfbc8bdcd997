// Package save copies Go values and writes them to files, unexported fields and all.
// Crowds and worlds are saved with it; a game needs it only to mark its types.
//
// Numbers, text, structs, arrays, slices, maps and pointers are saved as they are, and an
// interface if it holds a number, a bool or a string. Pointers, maps and slices that are shared
// still are after a load. One that refers to only a part of another saved value is an error.
// A type that has MarshalBinary and UnmarshalBinary is saved by those. Anything else,
// such as a function or a channel, is an error that names it. To leave a field out, tag it `save:"-"`:
// a file lacks it, and a snapshot assigns it.
// To have snapshots share what never changes, make it [Immutable].
//
// Values are written a [Column] at a time, each field under its name, so a save outlasts
// changes to a struct. [Write] puts them in a file with a version and a checksum.
package save
