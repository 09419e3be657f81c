package stage

import (
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/editor"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/values"
)

// actionsOn lists what can be done with one of the cast.
func (st *Stage) actionsOn(m scene.Member) (actions []kit.Answer) {
	add := func(offered bool, label string, action func(scene.Member)) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: func() { action(m) }})
		}
	}
	isOwn := m.File == "" // any other stays in an ended scene, whose ending could not be taken back without it
	add(st.scene().CheckReroll(m.ID) == nil, "Generate again", st.reroll)
	add(true, "Edit…", st.editMember)
	add(isOwn, "Rename…", st.rename)
	add(true, "Duplicate", func(m scene.Member) { kit.Failed("No copy was made", st.join(m.Copy())) })
	add(true, "Move to another side…", st.changeSide)
	if st.hasGround() {
		actions = append(actions, st.groundActions(m)...)
	}
	add(true, mainLabel(m), st.toggleMain)
	add(isOwn, "Save as a campaign character", func(m scene.Member) { st.InCampaign(func() { st.promote(m) })() })
	add(true, "Add to the bestiary…", func(m scene.Member) {
		st.InCampaign(func() { collections.Save(st.Files, m.Sheet) })()
	})
	add(isOwn || !st.scene().Ended(), "Remove from the scene", func(m scene.Member) {
		st.document.Replace(st.scene().Remove(m.ID, st.random))
	})
	return actions
}

func (st *Stage) reroll(m scene.Member) {
	if s, err := st.scene().Reroll(m.ID, st.random.Uint64()); !kit.Failed("This NPC cannot be generated again", err) {
		st.document.Replace(s)
	}
}

func (st *Stage) setSheet(id scene.ID, sheet *rules.Sheet) {
	st.document.Replace(st.scene().Edit(id, func(m *scene.Member) {
		m.Sheet = sheet
		m.Tuned = true
	}))
}

func (st *Stage) rename(m scene.Member) {
	kit.Prompt("Rename", "Type the name to use in this scene.", m.Name(), "Rename", func(name string) error {
		st.setSheet(m.ID, m.Sheet.Try(func(b *character.Build) { b.Name = name }))
		return nil
	})
}

func (st *Stage) changeSide(m scene.Member) {
	kit.Pick("To which side?", sideOptions(st.scene()), m.Side, func(side int) {
		st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { m.Side = side }))
	})
}

// promote gives a member a file in the campaign, which the scene then follows.
func (st *Stage) promote(m scene.Member) {
	const failure = "The character was not saved in the campaign"
	library := st.Files.Library()
	folder, err := model.OpenFolder(library.Folder)
	if kit.Failed(failure, err) {
		return
	}
	if path, err := st.Files.Create(folder, m.Sheet.Build); !kit.Failed(failure, err) {
		link := st.Files.LinkFor(st.document, path)
		st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { m.File = link }))
		st.Files.IdentifyCast(st.document)
	}
}

// editMember opens a campaign's character in its own tab for as long as the scene follows it, and
// anyone else in a dialog.
func (st *Stage) editMember(m scene.Member) {
	switch path := st.cast().PathOf(m.ID); {
	case path != "" && len(st.scene().Log) == 0:
		st.Open(path)
	case m.Sheet.Build.StatBlock && m.Kind == nil && m.File == "":
		askFigures(m.Name(), "OK", scene.FiguresOf(m.Sheet), func(sheet *rules.Sheet) error {
			st.setSheet(m.ID, sheet)
			return nil
		})
	default:
		st.editInFull(m)
	}
}

func (st *Stage) editInFull(m scene.Member) {
	document := model.NewDocument(m.Sheet)
	var d *kit.Dialog
	campaign := st.Links
	campaign.Open = func(place links.Place) {
		d.Dismiss()
		kit.AfterDialogs(func() { st.Links.Open(place) })
	}
	e := editor.New(document, campaign)
	panels := kit.NewTabs(e.Page("Values", values.Panel), campaign.Mentions(m.ID).Page())
	panels.Select(0)
	side := kit.Column(0, kit.Grow(panels.Container), kit.Rule(), values.Problems(e.View, e.Reveal))
	body := kit.Panes(0.4, kit.Grow(e.Container), kit.NewBox(look.Panel, kit.Sized(22, 0, side)))
	d = kit.NewDialog("Edit for this scene only", body)
	d.Width, d.Height = 84, 60
	keep := d.Then(func() {
		if document.Modified() {
			st.setSheet(m.ID, document.Sheet())
		}
	})
	d.Dismiss = func() {
		if !document.Modified() {
			d.Close()
			return
		}
		kit.Ask(
			"Keep the changes?",
			"The changes apply to this scene only.",
			kit.Answer{Label: "Discard", Action: d.Close},
			kit.Answer{Label: "Keep", Action: keep},
		)
	}
	undo := kit.Link("Undo", document.Undo)
	redo := kit.Link("Redo", document.Redo)
	d.Open(undo, redo, kit.Spacer(), d.Cancel(), kit.Primary("Apply", keep))
	e.Pages.Enter(e.Pages.Current())
}

// ShowMember opens someone who exists only in this scene, as a link to them asks.
func (st *Stage) ShowMember(id scene.ID) {
	if m, isInCast := st.scene().Member(id); isInCast {
		st.editInFull(m)
	}
}
