package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/sound/synth"
)

// A browser has one thread for the game and all else. This rest after each clip spreads them over frames.
const clipRest = 15 * time.Millisecond

// A device plays a mixer's stream until it is stopped.
type device func(stream io.Reader) (stop func())

// connect finds a device and makes the clips, both in the background. If there is no device, it sends nothing.
func connect(find func() (device, error)) <-chan connection {
	connected, bank := make(chan connection, 1), make(chan mix.Bank, 1)
	go func() { bank <- renderBank() }()
	go func() {
		play, err := find()
		if err != nil {
			return
		}
		mixer := mix.New(<-bank)
		connected <- connection{mixer, play(mixer)}
	}()
	return connected
}

func renderBank() (bank mix.Bank) {
	for kind := range synth.Kinds {
		for variant := range kind.Variants() {
			bank[kind] = append(bank[kind], synth.Render(kind, variant))
			time.Sleep(clipRest)
		}
	}
	return bank
}

// openDevice waits for the system's device, and so in a browser for the player's first key or touch.
// It uses oto directly, since Ebitengine's audio package ends a game that has no device.
func openDevice() (device, error) {
	silenceALSA()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: bufferFrames * time.Second / synth.Rate, ApplicationName: "Porta",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	suspendWhileHidden(context)
	return func(stream io.Reader) (stop func()) {
		player := context.NewPlayer(stream)
		player.SetBufferSize(bufferFrames * mix.FrameBytes) // The default would be heard half a second late.
		player.Play()
		return player.PauseAndStopReading
	}, context.Err()
}
