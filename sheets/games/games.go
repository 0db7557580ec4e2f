// Package games is the one list of the games that Muster plays.
package games

import (
	"muster/sheets"
	"muster/sheets/recon"
)

// All returns every game, in the order that menus show them.
func All() (sheets.Games, error) {
	var all sheets.Games
	for _, load := range []func() (*sheets.Game, error){
		recon.Game,
	} {
		game, err := load()
		if err != nil {
			return nil, err
		}
		all = append(all, game)
	}
	return all, nil
}
