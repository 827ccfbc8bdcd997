package panel

import (
	"cmp"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/edit/document"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Editor is the face of an [edit.Workspace]. Give it to a [Panel], or to one after another: the edits
// are the workspace's, so shutting the editor or changing the scene loses none.
type Editor struct {
	*edit.Workspace
	// Palette, unless nil, is the IDs of the only nodes and trees that are offered, in that order.
	// "SubTree" among them allows making subtrees, and calling those of the file.
	Palette []string
	// AllowsPort, unless nil, tells which ports and attributes of a node are offered.
	AllowsPort func(id, port string) bool
	// Waits is for a game that runs the tree when the player asks, and not at each edit. The status then says so.
	Waits bool
	// Pinned keeps the editor on its tree and on the screen, and leaves Esc to the game.
	Pinned bool
	// Hidden gives a pinned editor no room and no input, for a game that has something else in its place.
	Hidden bool
	// Share is how much of the width the editor takes, or of the height if the screen is upright.
	Share float64

	sheetHost
	isOpen    bool
	tree      string
	route     document.Path // To the chosen node.
	shown     shownTree
	outline   *edit.Outline
	diagram   Diagram
	drag      drag
	clipboard document.Fragment
	message   message
	text      ui.Memo[descriptionSource, description]
	live      ui.Memo[liveSource, []int]
	bar       commandBar
	caption   caption

	rect   paint.Rect
	device ui.Device
	host   *Panel // The one that last showed it.
}

type shownTree struct {
	id                string
	version, revision int
}

// A message is about the last thing that the user did.
type message struct {
	text  string
	isBad bool
}

// NewEditor returns an editor that is shut.
func NewEditor(w *edit.Workspace) *Editor {
	e := &Editor{Workspace: w, Share: 0.72, tree: w.MainTree()}
	e.bar = e.newBar()
	return e
}

// Show opens the editor on a tree. With "", that is the one it was last on, or at first [edit.Workspace.MainTree].
func (e *Editor) Show(tree string) {
	e.isOpen, e.tree, e.sheet = true, cmp.Or(tree, e.tree), nil
	e.refresh()
}

// Close shuts the editor. Its edits go on running.
func (e *Editor) Close() { e.isOpen, e.sheet, e.message = false, nil, message{} }

// refresh follows the workspace, and the choice of tree.
func (e *Editor) refresh() {
	now := shownTree{e.tree, e.Version(), e.Revision()}
	if now == e.shown {
		return
	}
	e.outline = e.Outline(e.tree)
	isGone := len(e.outline.Nodes) == 0 && len(e.Faults()) == 0
	if isGone && e.tree != e.MainTree() && slices.Contains(e.Trees(), e.MainTree()) {
		e.tree = e.MainTree() // An undo has taken the tree away.
		e.refresh()
		return
	}
	if now.id != e.shown.id {
		e.diagram, e.route = Diagram{}, document.Path{0}
		e.diagram.Unfold()
	}
	// Not for a reload that changes nothing, as follows a save: the user may be typing.
	if now.revision != e.shown.revision {
		e.sheet = nil
	}
	e.shown, e.drag = now, drag{}
	if len(e.outline.Nodes) == 0 {
		return
	}
	e.diagram.Show(e.outline.Infos())
	for i, n := range e.outline.Nodes[1:] { // A subtree is another tree's business, until it is opened.
		if _, known := e.diagram.folded[e.diagram.keys[i+1]]; !known && n.Kind.Category == ai.SubTreeNode {
			e.diagram.fold(i+1, true)
		}
	}
	e.choose(e.chosen())
}

// chosen is nil only if there is no tree to show.
func (e *Editor) chosen() *edit.Node {
	if len(e.outline.Nodes) == 0 {
		return nil
	}
	return e.outline.Find(e.route)
}

func (e *Editor) choose(n *edit.Node) {
	e.route = n.Focus().Route
	e.diagram.Reveal(n.Index)
}

// did goes to where an edit happened, or else says why it did not. It reports whether it did.
func (e *Editor) did(err error) bool {
	e.tell("", err)
	if focus := e.Focus(); err == nil && focus.Tree != "" && (focus.Tree == e.tree || !e.Pinned) {
		e.tree = focus.Tree
		e.refresh()
		if len(e.outline.Nodes) > 0 && e.tree == focus.Tree {
			e.choose(e.outline.Find(focus.Route))
		}
	}
	e.refresh()
	return err == nil
}

func (e *Editor) tell(success string, err error) {
	e.message = message{text: success}
	if err != nil {
		e.message = message{firstLines(err.Error()), true}
	}
}

func (e *Editor) open(s *sheet) {
	e.sheet, e.message = s, message{}
	if n := e.chosen(); n != nil {
		e.choose(n) // The sheet may have taken its part of the screen.
	}
}
