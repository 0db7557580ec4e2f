package export

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"muster/sheets"
)

func markdown(docs []*sheets.Document, withJournal bool) []byte {
	var out bytes.Buffer
	for _, doc := range docs {
		fmt.Fprintf(&out, "# %s\n\n%s\n\n", escapeMarkdown(doc.Title()), escapeMarkdown(doc.Game().Name))
		for _, s := range outline(doc, withJournal) {
			s.writeMarkdown(&out)
		}
		if note := noteOnSuggestions(doc); note != "" {
			out.WriteString(escapeMarkdown(note) + "\n\n")
		}
	}
	return append(bytes.TrimRight(out.Bytes(), "\n"), '\n')
}

func (s section) writeMarkdown(out *bytes.Buffer) {
	if s.title != "" {
		fmt.Fprintf(out, "## %s\n\n", escapeMarkdown(s.title))
	}
	for line := range strings.Lines(s.text) {
		out.WriteString(escapeMarkdown(line) + "  \n")
	}
	if s.headings != nil {
		out.WriteString(markdownRow(s.headings) + "|" + strings.Repeat(" --- |", len(s.headings)) + "\n")
	}
	for _, row := range s.rows {
		if s.headings != nil {
			out.WriteString(markdownRow(row))
		} else {
			fmt.Fprintf(out, "- **%s:** %s\n", escapeMarkdown(row[0]), escapeMarkdown(row[1]))
		}
	}
	out.WriteString("\n")
}

func markdownRow(cells []string) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString("| " + escapeMarkdown(cell) + " ")
	}
	return row.String() + "|\n"
}

var (
	markup    = regexp.MustCompile("[\\\\`*_\\[\\]|#~]|^[-+=]")
	listStart = regexp.MustCompile(`^(\d+)([.)] )`)
	entities  = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// escapeMarkdown makes text one line that shows as it was typed.
func escapeMarkdown(text string) string {
	text = markup.ReplaceAllString(strings.TrimSpace(oneLine(text)), `\$0`)
	return entities.Replace(listStart.ReplaceAllString(text, `$1\$2`))
}
