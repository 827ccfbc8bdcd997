package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"testing"

	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/cmd/game/internal/testenv"
	"github.com/porta/porta/ecs"
)

// A tape is a device that is played by hand.
type tape struct {
	Sound
	stream    io.Reader
	isStopped bool
}

func newTape(t *testing.T) *tape {
	p := &tape{}
	play := func(stream io.Reader) (stop func()) {
		p.stream = stream
		return func() { p.isStopped = true }
	}
	p.connected = connect(func() (device, error) { return play, nil })
	testenv.Eventually(t, "the device", p.isConnected)
	return p
}

// record plays some frames, and returns the peak for each ear.
func (p *tape) record(r *rig, frames int, volume float64) (peaks [2]float64) {
	samples := make([]float32, 2*synth.Rate/ecs.StepsPerSecond)
	for range frames {
		r.skip(1)
		p.Hear(r.World, r.camera, volume)
		must(r.t, binary.Read(p.stream, binary.LittleEndian, samples))
		for i, sample := range samples {
			peaks[i%2] = max(peaks[i%2], math.Abs(float64(sample)))
		}
	}
	return peaks
}

func TestASlamOnTheLeftReachesTheLeftEarOverAQuietNight(t *testing.T) {
	p, r := newTape(t), house(t, "keeper k: Keeper minds C")
	night := p.record(r, 60, 0.8)
	r.slam(1)
	if slam := p.record(r, 10, 0.8); night[0] == 0 || slam[0] < 10*night[0] || slam[0] < 2*slam[1] {
		t.Errorf("the night peaks at %.3f, and the slam at %.3f", night, slam)
	}
	p.Close()
	if !p.isStopped {
		t.Error("the device plays on")
	}
}

func TestSilenceIsWholeAndIsNotMadeUpFor(t *testing.T) {
	p, r := newTape(t), house(t, "keeper k: Keeper minds C")
	p.record(r, 30, 0.8)
	p.record(r, 3, 0)
	r.slam(1)
	if peaks := p.record(r, 10, 0); peaks != [2]float64{} {
		t.Errorf("it peaks at %g", peaks)
	}
	if peaks := p.record(r, 30, 0.8); peaks[0] == 0 || peaks[0] > 0.02 {
		t.Errorf("what follows should be the night alone, and peaks at %g", peaks)
	}
}

func TestTheDeviceMayReadWhileTheGamePlays(t *testing.T) {
	p, r := newTape(t), crowd(t, 200)
	done := make(chan error)
	go func() {
		_, err := io.CopyN(io.Discard, p.stream, 1<<20)
		done <- err
	}()
	for range 100 {
		r.do(ecs.SlamAll{})
		r.skip(1)
		p.Hear(r.World, r.camera, 0.8)
	}
	must(t, <-done)
}

func TestTheGamePlaysOnWithNoDevice(t *testing.T) {
	for name, find := range map[string]func() (device, error){
		"none": func() (device, error) { return nil, errors.New("no device") },
		"one that never answers": func() (device, error) {
			<-t.Context().Done()
			return nil, t.Context().Err()
		},
	} {
		s, r := Sound{connected: connect(find)}, crowd(t, 10)
		s.Hear(r.World, r.camera, 0.8)
		if s.isConnected() {
			t.Errorf("%s: it has a mixer", name)
		}
		s.Close()
	}
}
