// Package treecmd is the commands that work on tree files and need no world:
// [Trace], [Nodes], and [CheckFile] for the check command.
package treecmd
