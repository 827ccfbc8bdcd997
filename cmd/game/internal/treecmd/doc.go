// Package treecmd is the commands that work on tree files and need no world:
// [Trace], [Nodes], and [Source] for the check command.
package treecmd
