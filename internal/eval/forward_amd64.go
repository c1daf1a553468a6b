//go:build !purego

package eval

import "golang.org/x/sys/cpu"

// forward returns the network's output, with One*One as 1.0.
func forward(inputs []Row, features []Feature, output *Row) int32 {
	if cpu.X86.HasAVX2 {
		return vectorForward(inputs, features, output)
	}
	return plainForward(inputs, features, output)
}

// vectorForward checks no bounds, and needs at least one feature.
//
//go:noescape
func vectorForward(inputs []Row, features []Feature, output *Row) int32
