// Package games is the one list of the games that Muster plays.
package games

import (
	"muster/sheets"
	"muster/sheets/be67"
	"muster/sheets/fwc"
	"muster/sheets/heroica"
	"muster/sheets/hoth"
	"muster/sheets/mwwg"
	"muster/sheets/recon"
	"muster/sheets/robotech"
	"muster/sheets/weirdwars"
)

// All returns every game, in the order that menus show them.
func All() (sheets.Games, error) {
	var all sheets.Games
	for _, load := range []func() (*sheets.Game, error){
		recon.Game,
		weirdwars.Game,
		be67.Game,
		mwwg.Game,
		robotech.Game,
		fwc.Game,
		hoth.Game,
		heroica.Game,
	} {
		game, err := load()
		if err != nil {
			return nil, err
		}
		all = append(all, game)
	}
	return all, nil
}
