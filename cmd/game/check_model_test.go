//go:build !js

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckAgainstAnotherGamesModel(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, `<root><TreeNodesModel>
		<Action ID="Wait"><input_port name="seconds" type="double"/></Action>
		<Action ID="Plan"><input_port name="goal" type="Pose"/><output_port name="path"/></Action>
		<Decorator ID="Rate"/><SubTree ID="Dock"><input_port name="bay"/></SubTree>
	</TreeNodesModel></root>`, "model.xml")
	for body, want := range map[string]string{
		`<Rate><Sequence><Wait seconds="0.5"/><SubTree ID="Dock" bay="2"/></Sequence></Rate>`: "a.xml: ok",
		`<Plan goal="{goal}" path="{p}"/>`: "warning: nothing here writes {goal}",
		`<Wait msec="5"/>`:                 `Wait has no port "msec"`,
		`<Wait seconds="soon"/>`:           "it must be a number",
		`<Plan path="p"/>`:                 "needs a key in braces",
		`<Rate/>`:                          "Rate takes exactly one child",
		`<Stroll/>`:                        `unknown node "Stroll"`,
		`<SubTree ID="Dok"/>`:              `unknown tree "Dok"`,
		`<Wait _skipIf="1 +"/>`:            "in _skipIf: expected a number",
	} {
		write(t, `<root><BehaviorTree ID="A">`+body+`</BehaviorTree></root>`, "a.xml")
		stdout, stderr, status := game("check", "--model", "model.xml", "a.xml")
		passes := strings.Contains(stdout, want)
		if !passes && !strings.Contains(stderr, want) || passes != (status == 0) {
			t.Errorf("%s: status %d:\n%s%s", body, status, stdout, stderr)
		}
	}
	if _, stderr, _ := game("check", "--model", "a.xml", "a.xml"); !strings.Contains(stderr, "describes no node") {
		t.Errorf("with no model: %s", stderr)
	}
}

func TestTheGamesTreesPassAgainstItsOwnModel(t *testing.T) {
	dir := t.TempDir()
	succeed(t, "mod", dir)
	write(t, succeed(t, "nodes", "--xml"), dir, "model.xml")
	succeed(t, "check", "--strict", "--model", filepath.Join(dir, "model.xml"), filepath.Join(dir, "trees"))
}
