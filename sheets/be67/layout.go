package be67

import (
	"muster/rules/be67"
	"muster/sheets"
)

func layout() sheets.Layout {
	return sheets.Layout{
		Header: []string{"class", "level", "size", "speed"},
		Top: []sheets.Block{
			attributeTiles(), recruitForm,
			sheets.Split{Left: []sheets.Block{body()}, Right: []sheets.Block{hitPoints, funk, tokens}},
		},
		Tabs: []sheets.Tab{
			{Title: "Weapons and saves", Blocks: []sheets.Block{weaponsTable, saveTiles()}},
			{Title: "Armor", Blocks: []sheets.Block{armorForm()}},
			{Title: "Skills and gear", Blocks: []sheets.Block{skillsTable, sheets.GearTable(sheets.WeightSpec, "Nothing carried yet.")}},
			{Title: "Level", Blocks: []sheets.Block{levelForm}},
			{Title: "Effects", Blocks: sheets.TimeTab.Blocks},
			sheets.NotesTab,
		},
		Reference: func(*sheets.Document) []sheets.Chart { return []sheets.Chart{roundChart, tokenChart, hitsChart} },
	}
}

func attributeTiles() sheets.Tiles {
	var items []sheets.Tile
	for _, key := range []string{"power", "dex", "con", "wits", "zen"} {
		items = append(items, sheets.Tile{Key: key, Sub: key + "_mod"})
	}
	return sheets.Tiles{Items: append(items, sheets.Tile{Key: "funk"}, sheets.Tile{Key: "ac", Sub: "ac_descending"}, sheets.Tile{Key: "to_hit"})}
}

var rollButtons = []sheets.Button{
	{Label: "Roll attributes", Action: "roll_attributes"},
	{Label: "Re-roll one", Action: "reroll", Pick: "attr"},
	{Label: "Roll hit points", Action: "roll_hp"},
}

var recruitForm = sheets.Form{
	Title: "New character", Keys: []string{"hp"}, Building: true, While: sheets.AnyBlank("hp"), Bar: sheets.Bar{Buttons: rollButtons},
}

// body is seen from the front, so the right arm is on the left.
func body() sheets.Diagram {
	diagram := sheets.Diagram{Title: "Damage: click a zone", Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{{Label: "Roll location", Action: "damage"}}}}
	for _, part := range []struct {
		name               be67.Zone
		label, lost        string
		x, y, w, h, radius float64
	}{
		{be67.Head, "Head", "DEAD", 36.5, 0, 27, 25, 12},
		{be67.RightArm, "R arm", "LOST", 3, 27, 24, 38, 10},
		{be67.Torso, "Torso", "DOWN", 29, 27, 42, 38, 6},
		{be67.LeftArm, "L arm", "LOST", 73, 27, 24, 38, 10},
		{be67.RightLeg, "R leg", "LOST", 24.5, 67, 24.5, 39, 8},
		{be67.LeftLeg, "L leg", "LOST", 51, 67, 24.5, 39, 8},
	} {
		diagram.Zones = append(diagram.Zones, sheets.Zone{
			Label: part.label, Lost: part.lost, X: part.x, Y: part.y, W: part.w, H: part.h, Radius: part.radius,
			Now: limbKey(part.name, "now"), Max: limbKey(part.name, "max"),
			Press: sheets.Button{Label: "Click to hit it.", Action: "damage", Args: sheets.Given{"location": string(part.name)}},
		})
	}
	return diagram
}

var hitPoints = sheets.Track{
	Label: "Hit points", Now: "hp_now", Max: "hp", Note: sheets.KeyStatus,
	Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{
		{Label: "Damage", Action: "damage"},
		{Label: "Heal", Action: "heal"},
		{Label: "Heal a zone", Action: "heal", Pick: "location"},
		{Label: "Restore", Action: "restore", Pick: "location", Occasional: true},
	}},
}

var funk = sheets.Track{
	Label: "Funk", Now: "funk_now", Max: "funk",
	Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{{Label: "Spend", Action: "spend_funk"}}},
}

var tokenUses = []sheets.Button{
	{Label: "Protect", Action: "protect", Ask: true},
	{Label: "Help", Action: "help", Ask: true},
	{Label: "Move", Menu: []sheets.Button{
		{Label: "A step away", Action: "move"},
		{Label: "A step toward", Action: "move", Args: sheets.Given{"toward": "true"}},
	}},
	{Label: "Counter", Action: "counter"},
}

var tokens = sheets.Counters{
	Label: "Tokens", Key: "tokens", Beside: []string{"initiative", "distance"},
	Spend: sheets.Button{Label: "Spend a token", Menu: tokenUses},
	Bar: sheets.Bar{Buttons: append(append([]sheets.Button{{Label: "Roll initiative", Action: "roll_initiative"}}, tokenUses...),
		sheets.Button{Label: "More", Menu: []sheets.Button{
			{Label: "My Protect is countered", Action: "lose_protect"},
			{Label: "End my turn", Action: "turn"},
			{Label: "End the fight", Action: "end_fight"},
		}},
	)},
}

var weaponsTable = sheets.Table{
	List: "weapons", Empty: "No weapons yet.",
	Ticks: sheets.AmmoTicks("magazine"), Brief: []string{"damage"},
	Columns: []sheets.Column{
		{Key: "name", Width: 3.2}, {Key: "damage", Width: 1.1}, {Key: "bonus", Width: 0.9}, {Key: "firearm", Width: 0.65},
		{Key: "magazine", Width: 1.2}, {Key: "loaded", Width: 1}, {Key: "reserve", Width: 1},
	},
	RowButtons: []sheets.Button{{Label: "Attack", Action: "attack"}, {Label: "Reload", Action: "reload"}},
	Bar:        sheets.Bar{Inputs: []string{"ac", "handicap", "modifier"}, Start: sheets.Given{"ac": "12"}},
}

func saveTiles() sheets.Tiles {
	tiles := sheets.Tiles{Small: true}
	for _, kind := range be67.SaveKinds() {
		roll := &sheets.Button{Label: "Roll", Action: "save", Args: sheets.Given{"kind": kind}}
		tiles.Items = append(tiles.Items, sheets.Tile{Key: "saves." + kind, Roll: roll})
	}
	return tiles
}

func armorForm() sheets.Form {
	form := sheets.Form{Title: "Armor on each zone", Bar: sheets.Bar{Buttons: []sheets.Button{{Label: "Wear a suit", Action: "wear", Pick: "armor"}}}}
	for _, name := range be67.Zones() {
		form.Keys = append(form.Keys, "armor."+string(name))
	}
	form.Keys = append(form.Keys, "armor.all", "ac_bonus")
	return form
}

var skillsTable = sheets.Table{
	List: "skills", Brief: []string{"dice", "target"}, Narrow: true, Empty: "No skills yet. Each has dice, and a target to reach.",
	Columns:    []sheets.Column{{Key: "name", Width: 2.6}, {Key: "dice", Width: 1.2}, {Key: "target", Width: 1}},
	RowButtons: []sheets.Button{{Label: "Roll", Action: "check"}},
	Bar:        sheets.Bar{Inputs: []string{"modifier"}},
}

var levelForm = sheets.Form{
	Title: "Level", Keys: []string{"hp", "hit_die", "attack_bonus", "attacks", "xp", "player"},
	Bar: sheets.Bar{Buttons: append([]sheets.Button{{Label: "Level up", Action: "level_up"}}, rollButtons...)},
}
