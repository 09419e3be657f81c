package shell

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

func TestBoundValuesFollowEditsAndUndo(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "Qárras")
	u.page("Stats")
	u.types("6\t\t\t\t5")
	u.sees("Health|55|")
	u.page("Attributes")
	u.types("tough\n\n")
	u.sees("Health|65|(Strength 6 + Willpower 5) × 5 + Tough 10|")
	u.sees("Resisting poison|+2|")
	u.types("pedhétl is\n")
	u.sees("Energy Pool|28|")
	u.menu("Undo")
	u.sees("Energy Pool|23|")
	u.press("Remove")
	u.sees("Health|55|")
	u.menu("Undo")
	u.sees("Health|65|")
	u.sees("Qárras •|")
	u.menu("Copy as Text")
	assert.Contains(t, u.app.Clipboard().Content(), "Tough 2")
}

func TestAnOverspentBudgetSaysByHowMuchUntilThatIsUndone(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.page("Skills")
	u.types("acrobatics")
	u.press("Take 5")
	u.sees("Skill points|119|over|")
	u.menu("Undo")
	u.sees("Skill points|21|of 21 left|")
	u.sees("Legal: no rule is broken")
}

func TestAChoiceWarnsFirstAndItsProblemLeadsToItsField(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.page("Stats")
	u.types("8")
	u.page("Attributes")
	u.types("small b")
	u.sees("Small Build 1 allows Strength 7 at most")
	u.types("\n")
	u.sees("Not legal: 1 broken rule")
	u.page("Gear")
	u.press("Small Build 1 allows")
	u.types("↑")
	u.sees("Small Build 2 allows")
	u.press("Waive")
	u.types("Wiry\n")
	u.sees("Legal: no rule is broken")
	u.press("Respect")
	u.types("3\tThe siege\n")
	u.sees("Respect|3|0 + GM (The siege) 3|")
}

func TestEveryPageAndPanelOfEveryExampleFitsAndFollowsUndo(t *testing.T) {
	u := newUser(t)
	u.openCampaign(u.folder)
	for _, sheets := range u.examples() {
		u.Shell.create(sheets[0].Rules)
		tab := u.current
		for page := range 9 {
			tab.editor.Pages.Enter(page)
			tab.panels.Enter(page % 3)
			tab.document.Replace(sheets[0])
			u.sees(sheets[0].Build.Name)
			size := u.window.Content().MinSize()
			assert.True(t, size.Width <= 1270 && size.Height <= 640, "%s page %d needs %v", sheets[0].Rules.Name, page, size)
			tab.document.Undo()
			require.False(t, kit.DialogOpen(), shown(kit.Front()))
		}
	}
}

func TestRealDiceAndTheSolverInTheWindow(t *testing.T) {
	u := newUser(t)
	u.create("Dark", "")
	u.press("I roll real dice")
	u.press("Roll eight dice")
	u.types("3 3 3\n")
	u.sees("takes 8 dice, not 3")
	u.types(" 4 4 4 5 1\n")
	u.press("Roll seven dice")
	u.types("1234123\n")
	u.sees("Needs Wisdom 13")
	u.press("Make this hero a magician")
	u.press("Take these steps")
	u.press("Finish")
	u.sees("The creation is finished")
	u.sees("Legal: no rule is broken")
	u.sees("Real dice: 3, 3, 3, 4, 4, 4, 5, 1")
	assert.Equal(t, []string{"magician"}, u.Current().Sheet().Build.Roles)
}

func TestTheChecksPanelCountsATickedSituation(t *testing.T) {
	u := newUser(t)
	u.press("Warrior of the north gate")
	u.menu("Checks")
	u.sees("70%|")
	u.press("Resisting poison")
	u.sees("90%|")
	u.press("Roll|")
	u.sees("Strength, rolled ")
}

func TestTheConflictPanelPitsTwoOpenCharacters(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "manners", "name": "Ann", "scores": {"grace": 3, "lore": 3}}`))
	u.Open(u.write("b.tsmith", `{"format": 1, "system": "manners", "name": "Bo", "scores": {"grace": 4, "lore": 1},
		"traits": [{"id": "grace", "detail": "Calm"}, {"id": "lore", "detail": "Bees"}]}`))
	u.menu("Checks")
	u.press("An opponent")
	u.types("Ann\n")
	u.sees("Ann wins|The higher total wins, 6 to 5.")
	u.press("Calm")
	u.press("Bees")
	u.sees("Bo wins|The higher total wins, 8 to 6.")
}

func TestFinishingIsOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "Kept")
	u.menu("Finish")
	u.types("sorc\n")
	u.sees("Can cast")
	u.menu("Undo")
	assert.Equal(t, "Kept", u.Current().Sheet().Build.Name)
	assert.Empty(t, u.Current().Sheet().Traits)
}

func TestTheWheelOverAFieldScrollsThePage(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.window.Resize(fyne.NewSize(1000, 420))
	var page *container.Scroll
	walk(u.current.editor.Container, func(o kit.Object) {
		if scroll, ok := o.(*container.Scroll); ok {
			page = scroll
		}
	})
	field := u.app.Driver().AbsolutePositionForObject(u.window.Canvas().Focused().(kit.Object))
	test.Scroll(u.window.Canvas(), field.AddXY(30, 12), 0, -40)
	assert.InDelta(t, 40, page.Offset.Y, 1)
}

func TestDroppedFilesOpenAndADroppedPictureBecomesThePortrait(t *testing.T) {
	u := newUser(t)
	picture, err := os.ReadFile("../../../resources/icons/traitsmith.png")
	require.NoError(t, err)
	u.dropped([]fyne.URI{storage.NewFileURI(u.write("a.tsmith", ann)), storage.NewFileURI(u.write("FACE.PNG", string(picture)))})
	u.sees("Remove the portrait")
	u.dropped([]fyne.URI{storage.NewFileURI(u.write("broken.jpg", "words"))})
	u.sees("not a JPEG, PNG or WebP")
}

func TestAPanicIsReportedAndTheWorkIsKept(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "Kept")
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	item("Broken", nil, func() { u.Current().Edit(func(b *rules.Build) { b.Name = ""; panic("a fault") }) }).Action()
	u.sees("The cause: a fault")
	u.press("OK")
	u.sees("Kept •")
}

func TestThePreviewFollowsEdits(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "")
	u.menu("Preview")
	u.sees("Page 1 of 1")
	u.Current().Edit(func(b *rules.Build) { b.Notes = strings.Repeat("line 中\n", 150) })
	u.sees("Page 1 of 2")
	u.sees("The fonts lack 中")
}

func TestAMissingDetailLeadsToItsFieldAndNotToRemove(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "joyous-heroes", "scores": {"body": 3}, "traits": [{"id": "weapons-master"}]}`))
	u.press("Weapons Master needs a detail")
	u.types("Long sword")
	u.sees("Fighting with: Long sword|+2d|")
}

func TestRowsMakeRoomWhenSeveralPartsChangeAtOnce(t *testing.T) {
	u := newUser(t)
	u.create("Manners", "")
	u.page("Descriptors")
	u.press("Add a descriptor")
	u.types("\n")
	u.window.Content().MinSize() // as Fyne does before each frame
	var field, heading float32
	walk(u.current.editor.Container, func(o kit.Object) {
		top := u.app.Driver().AbsolutePositionForObject(o).Y
		if _, ok := o.(*kit.Field); ok {
			field = top + o.Size().Height
		} else if shown(o) == "Advancement|" {
			heading = top
		}
	})
	assert.Greater(t, heading, field)
}
