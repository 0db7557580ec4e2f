// Package sheets says what a character sheet is. Each game describes its sheet
// once, in a package below this one, and every view renders that description.
//
// A file's name starts with its subject:
//
//	value*      a value, the Spec that describes and parses it, and the Cell that shows it
//	character*  what a game's struct provides: fields and lists of rows
//	document*   a sheet at one moment, and the one way that it changes
//	modifier*   what changes a number: an effect, a condition, a feat or gear; and the passing of time
//	action*     what a character does: arguments, dice, and the account of what happened
//	shared*     what the games share: scores, pools, weapons, gear, random characters
//	game*       a game as a whole: its turn order, its tables, and a table's own book
//	layout*     how a sheet and a card are arranged, for the window and for paper
//	codec*      the file format
//	compare*    how two copies of a sheet differ
//	text*       names, sentences and searches
//	compat.go   exported names that have been superseded
//
// Below it are a package for each game, games (their list), session (the GM's
// table), book (a table's own content) and library (sheets on disk).
package sheets
