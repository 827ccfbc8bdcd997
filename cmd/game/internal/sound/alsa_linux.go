package sound

import "github.com/ebitengine/purego"

// silenceALSA keeps ALSA from printing a page of complaints on a machine with no sound card.
func silenceALSA() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, _ := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	// Any C function that ignores its arguments and changes nothing will do as the handler.
	ignore, _ := purego.Dlsym(alsa, "snd_asoundlib_version")
	if setHandler != 0 {
		purego.SyscallN(setHandler, ignore)
	}
}
