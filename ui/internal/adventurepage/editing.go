package adventurepage

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
)

func (p *Page) open(r row) {
	switch {
	case r.at != heading && !r.part().IsRest():
		p.Open(r.part().Path)
	case r.outline.Place != p.outline.Place:
		p.ShowFolder(r.outline.Folder)
	default:
		p.editRest(r)
	}
}

// offerActions leaves a subfolder's parts to that folder's own page.
func (p *Page) offerActions(r row) {
	var actions []kit.Answer
	add := func(offered bool, label string, action func()) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: action})
		}
	}
	_, title, _ := p.lookOf(r)
	isOwn := r.outline.Place == p.outline.Place
	isRest := isOwn && r.part().IsRest()
	isFile := isOwn && !isRest
	add(!isRest, "Open", func() { p.open(r) })
	add(isRest, "Set how much the party recovers…", func() { p.editRest(r) })
	add(isFile, "Rename…", func() { campaign.Rename(p.Files, r.part().Listing, p.Renew) })
	add(isFile, "Duplicate", func() { p.duplicate(r) })
	add(isOwn && r.at > 0, "Move up", func() { p.move(r, -1) })
	add(isOwn && r.at < len(r.outline.Parts)-1, "Move down", func() { p.move(r, +1) })
	add(isFile, "Add a rest after this", func() { p.addRest(r) })
	add(isRest, "Remove the rest", func() { p.reorder(r, slices.Delete(slices.Clone(r.outline.Parts), r.at, r.at+1)) })
	add(isFile, "Delete "+kit.Shortened(title, 24), func() { p.delete(r) })
	kit.Menu(title, actions...)
}

// reorder stores other parts for a row's outline, as a step that can be undone.
func (p *Page) reorder(r row, parts []model.Part) (done bool) {
	err := p.Files.SetOrder(r.outline.Folder, parts)
	if !kit.Failed("The order was not changed", err) {
		p.undoes = append(p.undoes, func() error { return p.Files.SetOrder(r.outline.Folder, r.outline.Parts) })
	}
	p.Renew()
	return err == nil
}

func (p *Page) move(r row, by int) (moved bool) {
	parts := slices.Clone(r.outline.Parts)
	to := r.at + by
	if r.outline.Place != p.outline.Place || to < 0 || to >= len(parts) {
		return false
	}
	parts[r.at], parts[to] = parts[to], parts[r.at]
	return p.reorder(r, parts)
}

func (p *Page) addRest(r row) {
	p.reorder(r, slices.Insert(slices.Clone(r.outline.Parts), r.at+1, model.Part{}))
}

func (p *Page) duplicate(r row) {
	kit.Failed("The file was not duplicated", p.Files.DuplicatePart(r.part().Path))
	p.Renew()
}

func (p *Page) delete(r row) {
	deleted, err := p.Files.Delete(r.part().Path)
	if !kit.Failed("The file was not deleted", err) {
		p.undoes = append(p.undoes, func() error { return p.Files.Undelete(deleted) })
	}
	p.Renew()
}

// Undo takes back the last change of the order, or the last deletion.
func (p *Page) Undo() {
	if last := len(p.undoes) - 1; last >= 0 {
		undo := p.undoes[last]
		p.undoes = p.undoes[:last]
		kit.Failed("That could not be undone", undo())
		p.Renew()
	}
}

// game is the rules of the adventure's first scene, or nil.
func (p *Page) game() *rules.RuleSet {
	for _, part := range p.outline.Parts {
		if s := part.Scene(); s != nil {
			return s.Rules
		}
	}
	return nil
}

// editRest asks what the party's page asks of a rest.
func (p *Page) editRest(r row) {
	rest := r.part().Rest
	var regainables []fight.Regainable
	if rs := p.game(); rs != nil {
		regainables = fight.Regainables(rs)
	}
	isFull := rest.IsFull()
	full := kit.NewCheck(kit.Body("Everyone recovers fully"), func(on bool) { isFull = on })
	full.Set(isFull)
	fields := kit.Grid(14, 0.4)
	steppers := map[string]*kit.Stepper{}
	for _, one := range regainables {
		steppers[one.ID] = kit.NewStepper(0, limit.Number, rest.UpTo[one.ID], func(int) {
			isFull = false
			full.Set(false)
		})
		fields.Add(kit.Labelled(one.Name+" to restore to each character", kit.Row(0, steppers[one.ID].Box)))
	}
	limits := kit.Small("Or limit how much each character recovers:")
	d := kit.NewDialog("A rest", kit.Column(0.5, full.Pressable, limits, fields))
	d.OpenForm("OK", func() {
		d.Close()
		upTo := map[string]int{}
		for id, stepper := range steppers {
			if !isFull {
				upTo[id] = stepper.Value()
			}
		}
		parts := slices.Clone(r.outline.Parts)
		parts[r.at].Rest.UpTo = upTo
		p.reorder(r, parts)
	})
}
