package assets_test

import (
	"bytes"
	"fmt"

	"tetris/assets"
	"tetris/robot"
)

// This robot searches like fighter and judges like survivor.
func ExampleWeights() {
	weights, found := assets.Weights("survivor")
	r, err := robot.New("fighter")
	if err != nil {
		panic(err)
	}
	fmt.Println(found, r.LoadWeights(bytes.NewReader(weights)))
	// Output: true <nil>
}
