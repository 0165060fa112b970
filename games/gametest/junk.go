package gametest

import (
	"encoding/json"
	"maps"
	"slices"

	"example.com/recess/games"
)

var oddValues = []string{
	`null`, `true`, `false`, `0`, `-1`, `1.5`, `99`, `9223372036854775807`, `-9223372036854775808`, `1e99`,
	`""`, `"?"`, `"\u0000<b>\ud83d"`, `[]`, `[null]`, `[-1,-1]`, `[[]]`, `["","",""]`, `{}`, `{"nonsense":1}`,
}

// junk returns an odd value, a stale move, or that move with one field dropped or made odd.
func junk(move []byte, rand *games.Rand) string {
	odd := oddValues[rand.IntN(len(oddValues))]
	var fields map[string]json.RawMessage
	if json.Unmarshal(move, &fields) != nil || len(fields) == 0 {
		return odd
	}
	name := slices.Sorted(maps.Keys(fields))[rand.IntN(len(fields))]
	switch rand.IntN(6) {
	case 0:
		return odd
	case 1:
		return string(move)
	case 2:
		delete(fields, name)
	default:
		fields[name] = json.RawMessage(odd)
	}
	spoiled, err := json.Marshal(fields)
	if err != nil {
		return odd
	}
	return string(spoiled)
}
