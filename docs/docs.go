// Package docs builds the manual into the program, so that the rules reference
// and the manual's rules pages are the same text.
package docs

import "embed"

// Pages are the manual's Markdown files. A game's is named by its key.
//
//go:embed *.md
var Pages embed.FS
