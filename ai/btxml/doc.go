// Package btxml reads behaviour trees from the XML of BehaviorTree.CPP v4,
// which the Groot2 editor reads and writes.
//
// # Where to start
//
//   - One tree from a file or a Groot2 project: [Load]. Every tree of a folder: [LoadDir].
//   - Find a file's faults without running it: [Check], [CheckAlone], [Review].
//   - Run a tree whose leaves you do not have: [LoadStubbed], or package dryrun.
//   - Tell an editor about your nodes: [WriteModel]. Learn another game's: [ReadModel].
//   - Write an editor: [ParseMarkup] and [ReadIndex], on which package edit is built.
//
// The nodes that these functions take are your own, and your declarations, such as [ai.Field];
// [ai.Builtins] are always there. An error is a [diag.Problems] with every fault.
//
// # How it works
//
// Text becomes elements (parse.go), elements a file of trees (file.go), a file
// and its includes a set of trees (reader.go) that call each other by ID (names.go),
// and each tree an [ai.Node] (build.go), which package ai checks and compiles (compile.go).
package btxml
