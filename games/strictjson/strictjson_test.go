package strictjson

import (
	"fmt"
	"testing"
)

func TestArgsLetAPageTranslateTheCause(t *testing.T) {
	for data, want := range map[string]string{
		`{"n": "1"}`: `map[args:map[field:"n"] cause:"n" must be a whole number in range key:refusals.bad_request.json.wrongKind]`,
		`{"m": 1}`:   `map[args:map[field:"m"] cause:unknown field "m" key:refusals.bad_request.json.unknownField]`,
		`[]`:         `map[cause:it must be a JSON object key:refusals.bad_request.json.invalid]`,
	} {
		var into struct {
			N int `json:"n"`
		}
		if got := fmt.Sprint(Args("cause", Decode([]byte(data), &into))); got != want {
			t.Errorf("%s gave %s", data, got)
		}
	}
}
