package mwwg

import "muster/sheets"

// Nothing in this file is a rule of the game. Each Enc and modifier is marked on the sheet as a suggestion.

var suggestedGear = []struct {
	name      string
	enc       float64
	modifiers []string
}{
	{name: "Lipstick"},
	{name: "Mirrored sunglasses"},
	{name: "Duffel bag", enc: 1},
	{name: "Rope", enc: 1, modifiers: []string{"skill:Swinging+1"}},
	{name: "First aid kit", enc: 1, modifiers: []string{"skill:Patch Things Up+1"}},
	{name: "Toolbox", enc: 2, modifiers: []string{"skill:Do Technical Stuff+1"}},
	{name: "Laser sight", modifiers: []string{"attack+1"}},
}

func gearCatalog(blank *woman) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "gear")
	catalog.Caveat = "This gear and its numbers are suggestions."
	for _, item := range suggestedGear {
		row := gear{sheets.Gear{Name: item.name, Count: sheets.Some(1), Weight: sheets.Some(item.enc)}}
		row.Modifiers = item.modifiers
		row.Suggest(encSpec.Key, sheets.KeyModifiers)
		catalog = catalog.Offering(&row, "suggested")
	}
	return catalog
}

var kits = []sheets.Kit{
	{Name: "Gunslinger", Contents: `
weapons,Six-Shooter
weapons,Six-Shooter
gear,Rope
gear,Mirrored sunglasses`},
	{Name: "Commando", Contents: `
weapons,Assault Rifle
gear,Laser sight,choice=Assault Rifle
gear,Duffel bag
gear,First aid kit,in=Duffel bag
gear,Lipstick,in=Duffel bag`},
	{Name: "Road warrior", Contents: `
weapons,Boomstick
gear,Duffel bag
gear,Toolbox,in=Duffel bag
gear,Mirrored sunglasses`},
	{Name: "Night on the town", Contents: `
weapons,Derringer
weapons,Pepper Spray
gear,Lipstick`},
}
