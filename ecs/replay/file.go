package replay

import (
	"io"
	"reflect"
	"slices"

	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs"
)

const kind = "recording"

type savedRecording struct {
	First     int               `cbor:"first"`
	Last      int               `cbor:"last"`
	Trees     map[string][]byte `cbor:"trees"`
	Start     []byte            `cbor:"start"`
	Commands  []savedCommand    `cbor:"commands"`
	HashEvery int               `cbor:"hash_every"`
	Hashes    *save.Column      `cbor:"hashes"`
	FinalHash uint64            `cbor:"final_hash"`
}

type savedCommand struct {
	Step  int          `cbor:"step"`
	Value *save.Column `cbor:"value"`
}

// commands has one of each kind that a run can have.
func commands() []ecs.Command {
	return []ecs.Command{
		ecs.Spawn{}, ecs.Despawn(0), ecs.RemoveAgent{}, ecs.Enter{}, ecs.SlamDoor{}, ecs.SlamAll{}, ecs.RemoveDoor{},
		ecs.SetSlamRate(0), ecs.Steer{}, ecs.Use(0), ecs.Reload{}, ecs.Quota(0),
	}
}

// Write writes the recording as a file of package save.
func (r *Recording) Write(w io.Writer) error {
	var e save.Encoder
	saved := savedRecording{
		First: r.First, Last: r.Last, Trees: map[string][]byte{}, Start: r.start,
		HashEvery: r.hashEvery, Hashes: e.Column(save.Slice(r.hashes)), FinalHash: r.finalHash,
	}
	for path, text := range r.trees {
		saved.Trees[path] = []byte(text)
	}
	for _, g := range r.commands {
		command := reflect.Indirect(reflect.ValueOf(g.command))
		value := save.New(command.Type(), 1)
		value.At(0).Set(command)
		saved.Commands = append(saved.Commands, savedCommand{g.step, e.Column(value)})
	}
	return save.Write(w, kind, &e, saved)
}

// Read is the inverse of [Recording.Write].
func Read(from io.Reader) (*Recording, error) {
	var saved savedRecording
	d, err := save.Read(from, kind, &saved)
	if err != nil {
		return nil, err
	}
	if !d.Expect(0 <= saved.First && saved.First <= saved.Last && saved.HashEvery > 0, "its steps make no sense") {
		return nil, d.Err()
	}
	r := &Recording{
		First: saved.First, Last: saved.Last, trees: ecs.Reload{},
		start: saved.Start, hashEvery: saved.HashEvery, finalHash: saved.FinalHash,
	}
	r.hashes = d.Decode[uint64](saved.Hashes, (r.Last-r.First)/r.hashEvery)
	for path, text := range saved.Trees {
		r.trees[path] = string(text)
	}
	kinds, step := commands(), r.First
	for _, c := range saved.Commands {
		i := slices.IndexFunc(kinds, func(kind ecs.Command) bool { return c.Value.Holds(reflect.TypeOf(kind)) })
		if !d.Expect(i >= 0 && step <= c.Step && c.Step <= r.Last, "a command is unknown, or out of order") {
			break
		}
		if value := d.Values(c.Value, reflect.TypeOf(kinds[i]), 1); d.Err() == nil {
			command := value.At(0).Interface().(ecs.Command)
			enter, enters := command.(ecs.Enter)
			d.Expect(!enters || enter.Level != nil && enter.Level.Plan != nil, "a level is missing")
			step = c.Step
			r.commands = append(r.commands, given{c.Step, command})
		}
	}
	if d.Err() != nil {
		return nil, d.Err()
	}
	return r, nil
}
