package jsontree

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"muster/internal/check"
)

func nested(depth int) string { return strings.Repeat("[\n", depth) + strings.Repeat("]", depth) }

func TestParseKeepsOrderAndDigits(t *testing.T) {
	const text = `{"z":1.50,"a":[12345678901234567890,-0,1E+400,true,false,null],"m":{"":"é\n"},"e":[]}`
	tree, err := Parse([]byte(text))
	check.OK(t, err)
	written, err := tree.MarshalJSON()
	check.OK(t, err)
	if string(written) != text {
		t.Errorf("%s was written back as %s", text, written)
	}
}

func TestANodeKnowsTheLineThatItStartsOn(t *testing.T) {
	tree, err := Parse([]byte("\n{\"a\":\r\n1\n,\"b\": [\n\"x\\ny\",\n\nnull\n]}"))
	check.OK(t, err)
	list := tree.Get("b")
	got := []int{tree.Line, tree.Get("a").Line, list.Line, list.Items[0].Line, list.Items[1].Line}
	if want := []int{2, 3, 4, 5, 7}; !reflect.DeepEqual(got, want) {
		t.Errorf("got lines %v, want %v", got, want)
	}
}

func TestParseSaysWhatIsWrongAndWhere(t *testing.T) {
	_, err := Parse([]byte(nested(maxDepth)))
	check.OK(t, err)
	for text, want := range map[string]string{
		nested(maxDepth + 1):           "line 65: it is nested more than 64 levels deep",
		"{\"st\": 1,\n\" ST\": 2\n}":   `line 2: " ST" is given twice`,
		"{}\n\n}\n":                    "line 3: there is more text after the end of the sheet",
		"{\"a\": [1,\n2\n\n":           "it is cut off: it ends unfinished at line 2",
		"{\n\"a\": \"unfinished":       "it is cut off: it ends unfinished at line 2",
		"{\"a\": 1,\n}":                "line 2: the JSON is broken: invalid character '}' looking for beginning of object key string",
		"{\"a\": 1,\n\"b\":\n\n'two'}": `line 4: the JSON is broken: invalid character '\'' looking for beginning of value`,
	} {
		_, err := Parse([]byte(text))
		if err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// The tree is built from tokens, which the decoder checks by other code than it does a whole value.
func FuzzParseAgreesWithTheStandardLibrary(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, -2.5e3, true, null, "x\"\u00e9\\"], "b": {}}`, `{"a":1,}`, `[1 2]`, `{"a" 1}`, `{"a":01}`, `"tab	in a long string"`,
		`{"a":tru}`, "\"\xff\"", `{"a":1} x`, `{"a":1"b":2}`, `[`, ``, `"\`, `{1:2}`, "\x00", `[1,]`, `{"a":}`, `{"a"}`, `[}`,
		`{"a":1,"A":2}`, "\n{\n\"a\":\n[\n1\n]\n}\n", nested(maxDepth + 1),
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
			check.Error(t, err, "line ")
			ownRule := strings.Contains(err.Error(), "twice") || strings.Contains(err.Error(), "nested")
			if json.Valid(data) && !ownRule {
				t.Fatalf("valid JSON was refused: %v", err)
			}
			return
		}
		written, err := tree.MarshalJSON()
		check.OK(t, err)
		if !json.Valid(data) || !reflect.DeepEqual(decode(written), decode(data)) {
			t.Fatalf("%q was read as %s", data, written)
		}
		checkLines(t, tree, strings.Split(string(data), "\n"))
	})
}

// checkLines looks for the start of each node on the line that it names.
func checkLines(t *testing.T, node *Node, lines []string) {
	start := map[Type]string{Null: "null", Literal: node.Text, String: `"`, Array: "[", Object: "{"}[node.Type]
	check.Text(t, lines[node.Line-1], start)
	for _, item := range node.Items {
		checkLines(t, item, lines)
	}
	for _, member := range node.Members {
		checkLines(t, member.Value, lines)
	}
}
