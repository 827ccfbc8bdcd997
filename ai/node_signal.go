package ai

import (
	"errors"
	"strings"
	"time"
)

// signal declares the port that names a signal. It returns nil for a setup that is only being listed.
func (s *Setup) signal() *channel {
	p := newPort("signal", InputPort, "Its name.", []func(string) error{checkSignalName})
	p.Required, p.fixed = true, true
	name := bindInput[string](s, p)
	if s.machine == nil {
		return nil
	}
	return s.machine.channel(name.column.values[0])
}

func checkSignalName(name string) error {
	if strings.TrimSpace(name) != name || name == "" {
		return errors.New("it must be a name, such as help")
	}
	return nil
}

// SendSignal is a leaf that sends a signal to the agent's group, itself included, and succeeds; see [Shared].
func SendSignal(name string) Node {
	const doc = "Sends a signal, which the agent's group hears in the next step. Succeeds."
	return leaf("SendSignal", doc, func(s *Setup) rule {
		n, signal := s.node, s.signal()
		return func(f *frame, m mask) (success, running mask) { return m &^ signal.send(f, n, m), 0 }
	}).With("signal", name)
}

// OnSignal is a condition that succeeds in the tick in which a signal is heard, and then until d has passed.
func OnSignal(name string, d time.Duration) Node {
	const doc = "Succeeds if the agent's group has just been sent the signal, or was within some time."
	return define(ConditionNode, "OnSignal", doc, 0, 0, func(s *Setup) rule {
		n, signal := s.node, s.signal()
		lasts := InputOr(s, "msec", 0, "How long it goes on succeeding, in milliseconds.", checkMsec).Get
		return func(f *frame, m mask) (success, running mask) {
			heard, _ := signal.heard(f, n, m, lasts)
			return heard, 0
		}
	}).With("signal", name).With("msec", msec(d))
}

// WaitForSignal is a leaf that runs until it hears a signal, and then succeeds.
func WaitForSignal(name string) Node {
	const doc = "Runs until the agent's group is sent the signal, then succeeds."
	return leaf("WaitForSignal", doc, func(s *Setup) rule {
		n, signal := s.node, s.signal()
		return func(f *frame, m mask) (success, running mask) {
			heard, failed := signal.heard(f, n, m, func(Turn) int { return 0 })
			return heard, m &^ (heard | failed)
		}
	}).With("signal", name)
}

// Sender lets a leaf of your own send a signal.
type Sender struct {
	channel *channel
	word    int // The agents that have sent it in this call of the node.
}

// NewSender is for a leaf's setup function.
func NewSender(s *Setup, signal string) Sender {
	sender, n := Sender{word: s.words(1)}, s.node
	if s.machine != nil {
		sender.channel = s.machine.channel(signal)
	}
	n.outputs = append(n.outputs, func(f *frame) mask {
		failed := sender.channel.send(f, n, f.words[sender.word])
		f.words[sender.word] = 0
		return failed
	})
	return sender
}

// Send sends the signal to the group of the agent whose turn it is, as [SendSignal] does.
func (s Sender) Send(t Turn) { t.frame.words[s.word] |= t.bit() }
