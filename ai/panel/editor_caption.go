package panel

import (
	"fmt"
	"strings"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

type descriptionSource struct {
	shownTree
	chosen *edit.Node
	isRun  bool
}

type description struct {
	status                  span
	name, doc, place, fault string
}

func (e *Editor) status(isRun bool) span {
	status := span{"Running", paint.Mint}
	switch hasFaults := len(e.Faults()) > 0; {
	case hasFaults && e.Waits:
		status = span{"Unfinished: mend the pink nodes", faultColor}
	case hasFaults:
		status = span{"Unfinished: the last good tree runs", faultColor}
	case e.RunsBuiltIn():
		status = span{"The built-in trees are running", paint.Amber}
	case e.Waits:
		status = span{"Ready to run", paint.Dim}
	case !isRun:
		status = span{"No faults", paint.Dim}
	}
	if e.IsUnsaved() {
		status.text = "Not saved · " + status.text
	}
	return status
}

func (e *Editor) describe(isRun bool) description {
	t := description{status: e.status(isRun)}
	if len(e.Faults()) > 0 {
		t.fault = e.Faults()[0].Message
	}
	if len(e.outline.Elsewhere) > 0 {
		t.fault = e.outline.Elsewhere[0].Error()
	}
	n := e.chosen()
	if n == nil {
		return t
	}
	t.name, t.doc, t.place = n.Kind.ID, n.Kind.Doc, placeIn(n.File, n.Line)
	if owner := n.Tree(); owner != e.tree {
		t.place = "in " + owner + ", for all its callers · " + t.place
	}
	if len(n.Faults) > 0 {
		t.fault = strings.Join(n.Faults, ". ")
		if brief := withoutXML(n.Faults[0]); brief != n.Faults[0] {
			t.fault = brief + ". Give it one under Ports."
		}
	}
	return t
}

// figures is what a screen reader is told.
func (e *Editor) figures() string {
	t := e.describe(false)
	text := fmt.Sprintf("Editing %s. %s. %s: %s %s %s", e.tree, t.status.text, t.name, t.doc, t.fault, e.message.text)
	if e.sheet != nil && len(e.sheet.rows()) > 0 {
		text += " " + e.sheet.title + ": " + e.sheet.rows()[e.sheet.current].label + "."
	}
	return text
}

// captionFor tells of the chosen node and the last edit. In a small room it has only what matters most.
func (e *Editor) captionFor(room paint.Rect) captionText {
	isRun := e.host.Tree(e.tree) != nil
	t := e.text.Get(descriptionSource{e.shown, e.chosen(), isRun}, func() description { return e.describe(isRun) })
	about, news := span{t.doc, paint.Paper}, span{e.hint(), paint.Dim}
	isHint := false
	switch {
	case e.message.isBad:
		news = span{e.message.text, paint.Orange}
	case e.message.text != "":
		news = span{e.message.text, paint.Mint}
	case t.fault != "":
		news = span{t.fault, faultColor}
	default:
		isHint = e.hasBranch() && !e.diagram.isFocused
	}
	if !hasRoomBesideSheet(room) && isHint {
		news = span{}
	} else if !hasRoomBesideSheet(room) {
		about = span{}
	}
	return captionText{name: t.name, place: t.place, status: t.status, paragraphs: [3]span{about, news}}
}

func (e *Editor) hint() string {
	const dragging = "Drag a node to move it, and the ground to look about."
	switch {
	case e.device == ui.Finger:
		return "Tap a node, and again for its ports. " + dragging + " Pinch to zoom."
	case e.diagram.isFocused:
		return diagramKeys
	}
	return "Click a node, or use the arrows. " + dragging + " F folds. + and - zoom."
}
