package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA, and the JACK plugin that it may try, from printing a
// screenful when there is no device.
func hushDriver() {
	ignore := purego.NewCallback(func() {})
	for name, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		library, err := purego.Dlopen(name, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		if setHandler, err := purego.Dlsym(library, setter); err == nil {
			purego.SyscallN(setHandler, ignore)
		}
	}
}
