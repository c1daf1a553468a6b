package replay

import (
	"strings"
	"testing"
)

func TestALabelIsWholeUpToItsLimitAndCutPastIt(t *testing.T) {
	longest := strings.Repeat("é", MaxLabel)
	h, _, err := decodeHeader(frame([]byte(`{"mode":"versus","bots":["`+longest+`","`+longest+`x"]}`), rulesRevision))
	if want := (Labels{longest, longest}); h.Bots != want || err != nil {
		t.Errorf("got labels of %d and %d bytes, %v", len(h.Bots[0]), len(h.Bots[1]), err)
	}
}
