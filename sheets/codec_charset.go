package sheets

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// toUTF8 undoes what editors do to a file: a byte order mark, or UTF-16.
func toUTF8(data []byte) ([]byte, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe"), starts("{\x00"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case starts("\xfe\xff"), starts("\x00{"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	}
	text := bytes.TrimPrefix(data, []byte("\xef\xbb\xbf"))
	if utf8.Valid(text) || !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return text, nil
	}
	// A guess at a legacy code page could garble a name without anyone noticing.
	number := 0
	for line := range bytes.Lines(text) {
		// A last line with no end is cut off, which the parser reports better.
		number++
		if !utf8.Valid(line) && (bytes.HasSuffix(line, []byte("\n")) || bytes.HasSuffix(line, []byte("}"))) {
			return nil, fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8", number)
		}
	}
	return text, nil
}
