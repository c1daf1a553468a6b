package puzzle

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"tetris/internal/review"
)

// storedReason is a review.Reason that also reads the English sentence which version 1 of the file had in its place.
type storedReason review.Reason

// UnmarshalJSON implements json.Unmarshaler.
func (r *storedReason) UnmarshalJSON(text []byte) error {
	var sentence string
	if json.Unmarshal(text, &sentence) != nil {
		return json.Unmarshal(text, (*review.Reason)(r))
	}
	for clause := range strings.SplitSeq(strings.ToLower(strings.TrimSuffix(sentence, ".")), " and ") {
		count, _ := strconv.Atoi(digits.FindString(clause)) // Not every clause has one.
		if flaw, known := firstVersionFlaws[digits.ReplaceAllString(clause, "N")]; known {
			*r = append(*r, review.Flaw{Kind: flaw.Kind, Count: cmp.Or(count, flaw.Count)})
		}
	}
	return nil
}

var digits = regexp.MustCompile(`\d+`)

// firstVersionFlaws holds every clause that version 1 wrote.
var firstVersionFlaws = map[string]review.Flaw{
	"ends the game while there was still room": {Kind: review.EndsGame},
	"misses a perfect clear":                   {Kind: review.MissesPerfectClear, Count: 1},
	"misses a perfect clear in N pieces":       {Kind: review.MissesPerfectClear},
	"misses a t-spin single":                   {Kind: review.MissesSpin, Count: 1},
	"misses a t-spin double":                   {Kind: review.MissesSpin, Count: 2},
	"misses a t-spin triple":                   {Kind: review.MissesSpin, Count: 3},
	"covers the well":                          {Kind: review.CoversWell},
	"leaves a new hole":                        {Kind: review.LeavesHoles, Count: 1},
	"leaves N new holes":                       {Kind: review.LeavesHoles},
	"misses a tetris":                          {Kind: review.MissesClear, Count: 4},
	"misses a clear of N row":                  {Kind: review.MissesClear},
	"misses a clear of N rows":                 {Kind: review.MissesClear},
	"misses a chance to mend a hole":           {Kind: review.MissesMending},
	"buries a hole deeper":                     {Kind: review.BuriesHole},
	"makes a deep, narrow gap":                 {Kind: review.MakesGap},
	"leaves a deep gap unfilled":               {Kind: review.LeavesGap},
	"stacks N row higher than it needs to":     {Kind: review.StacksHigh},
	"stacks N rows higher than it needs to":    {Kind: review.StacksHigh},
	"leaves a rougher surface":                 {Kind: review.LeavesRough},
	"leaves a worse place for the next piece":  {Kind: review.WorseForNext},
}
