//go:build !linux

package sound

import "context"

// play leaves all to oto, which here follows a change of device by itself.
func play(ctx context.Context, m *Mixer) { playOnOto(ctx, m) }
