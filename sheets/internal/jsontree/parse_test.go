package jsontree

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func FuzzParseAgreesWithTheStandardLibrary(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, -2.5e3, true, null, "x\"\u00e9\\"], "b": {}}`, `{"a":1,}`, `[1 2]`, `{"a" 1}`, `{"a":01}`, `"tab	in a long string"`,
		`{"a":tru}`, "\"\xff\"", `{"a":1} x`, `{"a":1"b":2}`, `[`, ``, `"\`, `{1:2}`, "\x00",
	} {
		f.Add([]byte(seed))
	}
	decode := func(data []byte) (value any) {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		_ = decoder.Decode(&value) // it is known to be valid
		return value
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		tree, err := Parse(data)
		if err != nil {
			if ownRule := strings.Contains(err.Error(), "twice") || strings.Contains(err.Error(), "nested"); json.Valid(data) && !ownRule {
				t.Fatalf("valid JSON was refused: %v", err)
			}
			return
		}
		if written, _ := tree.MarshalJSON(); !json.Valid(data) || !reflect.DeepEqual(decode(written), decode(data)) {
			t.Fatalf("%q was read as %s", data, written)
		}
	})
}
