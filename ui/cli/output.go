package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// An output keeps its first write error, for Run to report.
type output struct {
	to  io.Writer
	err error
}

func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.to.Write(data)
	}
	return n, o.err
}

// print writes the text, or with --json the value.
func (r *run) print(text string, value any) error {
	if r.json {
		encoder := json.NewEncoder(r.out)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
	_, err := fmt.Fprintln(r.out, replaceControls(strings.TrimRight(text, "\n")))
	return err
}

func (r *run) warn(warnings ...string) {
	for _, warning := range warnings {
		r.printStderr("warning: ", warning)
	}
}

func (r *run) printStderr(prefix, text string) {
	// There is nowhere left to report a failure to write to stderr.
	_, _ = fmt.Fprintln(r.Stderr, prefix+replaceControls(text))
}

// replaceControls keeps control characters in someone's sheet from steering the terminal.
func replaceControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
