package ghostlight.drawing.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Box;
import ghostlight.drawing.Glyph;
import ghostlight.drawing.RandomStories;
import ghostlight.drawing.RecordingPen;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.Scroll;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Stories;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelinePictureTest {
    private static TimelinePicture pictureOf(List<Slot> slots, List<Query> queries, double width) {
        TimelinePicture picture = new TimelinePicture(new Timeline(slots, queries, Stories.NOW), slots.size() > 1);
        picture.resize(width, Math.min(600, picture.heightFor(width, Ruler.ESTIMATE)), Ruler.ESTIMATE);
        return picture;
    }

    private static TimelinePicture pictureOf(Slot slot) {
        return pictureOf(List.of(slot), Stories.queries(), 760);
    }

    private static Box barOf(Slot slot, int index) {
        return pictureOf(slot)
                .draw(new RecordingPen(), null)
                .of(SlotValue.of(slot).get(index))
                .orElseThrow();
    }

    private static Box labelOf(Slot slot, String start) {
        return RecordingPen.of(pictureOf(slot)).labels.stream()
                .filter(label -> label.text().startsWith(start))
                .findFirst()
                .orElseThrow()
                .box();
    }

    @Test
    void tellsTheStoryInWords() {
        assertThat(RecordingPen.of(pictureOf(Stories.moved())).texts())
                .contains("Porto", "Leeds", "Replaced, but still in memory", "Tallinn", "2026-04-11", "Now")
                .contains("The agent answered “Leeds”", "Stale answer")
                .doesNotContain("Not to scale");
    }

    @Test
    void labelsNeverCollideAndStayInside() {
        List<List<Slot>> cases = new ArrayList<>(List.of(Stories.everyShape()));
        Stories.everyShape().forEach(slot -> cases.add(List.of(slot)));
        IntStream.range(0, 150).forEach(seed -> cases.add(List.of(RandomStories.of(seed))));
        for (List<Slot> slots : cases) {
            for (double width : List.of(300, 640, 1400)) {
                TimelinePicture picture = pictureOf(slots, Stories.queries(), width);
                for (int step = 0; step < 4; step++) {
                    RecordingPen pen = RecordingPen.of(picture);
                    assertThat(pen.collisions())
                            .as("%s at %s", slots.get(0).name(), width)
                            .isEmpty();
                    assertThat(pen.labels)
                            .allMatch(
                                    label -> label.box().x() >= 0 && label.box().right() <= width + 0.01);
                    picture.zoom(2.7, width * 0.6, 0);
                    picture.pan(37, -41);
                }
            }
        }
    }

    @Test
    void anUndatedValueStandsBeforeTheFirstDateInABandOfItsOwn() {
        Slot slot = Stories.undatedGhost();
        assertThat(barOf(slot, 0).right())
                .isLessThan(labelOf(slot, "2026-05-02").x());
        assertThat(labelOf(slot, "Undated").right()).isLessThan(barOf(slot, 0).right());
    }

    @Test
    void anUndatedSuccessorStandsInABandAfterTheDatedValue() {
        Slot slot = Stories.undatedSuccessor();
        assertThat(labelOf(slot, "Undated").x())
                .isBetween(barOf(slot, 1).x(), barOf(slot, 1).right());
        assertThat(barOf(slot, 0).right()).isLessThanOrEqualTo(barOf(slot, 1).x());
    }

    @Test
    void withoutDatesNoDateIsShown() {
        assertThat(RecordingPen.of(pictureOf(Stories.allUndated())).texts())
                .contains("老周", "小林", "阿梅")
                .noneMatch(text -> text.contains("202"));
    }

    @Test
    void valuesThatNothingOrdersBeginTogether() {
        Slot slot = Stories.oneEventRetiresMany();
        assertThat(barOf(slot, 4).x()).isEqualTo(barOf(slot, 5).x());
    }

    @Test
    void valuesSecondsApartOrOfOneDayCanBeReadAndTheAxisAdmitsIt() {
        assertThat(RecordingPen.of(pictureOf(Stories.secondsApart())).texts())
                .contains("900 °C", "950 °C", "1020 °C", "2024-03-01 09:00:01", "09:00:05", "Not to scale");
        assertThat(RecordingPen.of(pictureOf(Stories.sameDay())).texts()).contains("north", "east", "west");
    }

    @Test
    void aLongChainNamesItsLatestValuesAndZoomsToAnyOther() {
        Slot slot = Stories.longChain(256);
        TimelinePicture picture = pictureOf(slot);
        assertThat(RecordingPen.of(picture).texts())
                .contains("P255", "P254", "253 older values still in memory")
                .doesNotContain("P100");
        picture.reveal(SlotValue.of(slot).get(100));
        assertThat(RecordingPen.of(picture).texts()).contains("P100");
        picture.fit();
        assertThat(RecordingPen.of(picture).texts()).contains("P255").doesNotContain("P100");
    }

    @Test
    void ofThousandsOfSlotsOnlyThoseInViewAreDrawn() {
        TimelinePicture picture = pictureOf(Stories.manySlots(5000), List.of(), 900);
        picture.pan(0, -1e9);
        RecordingPen pen = RecordingPen.of(picture);
        assertThat(pen.texts()).contains("Shelf 4999").doesNotContain("Shelf 0");
        assertThat(pen.strokes).isLessThan(200);
    }

    @Test
    void theScrollBarLeadsAnywhereAmongThousandsOfSlots() {
        TimelinePicture picture = pictureOf(Stories.manySlots(5000), List.of(), 900);
        Scroll.Track track =
                picture.draw(new RecordingPen(), null).trackAt(897, 60).orElseThrow();
        track.dragTo().accept(897.0, track.box().centreY());
        assertThat(RecordingPen.of(picture).texts()).contains("Shelf 2500");
    }

    @Test
    void zoomKeepsWhatIsUnderThePointer() {
        Slot slot = Stories.moved();
        TimelinePicture picture = pictureOf(slot);
        double start = barOf(slot, 1).x();
        picture.zoom(3, start, 0);
        Box after = picture.draw(new RecordingPen(), null)
                .of(SlotValue.of(slot).get(1))
                .orElseThrow();
        assertThat(after.x()).isBetween(start - 0.01, start + 0.01);
        assertThat(after.width()).isGreaterThan(2 * barOf(slot, 1).width());
    }

    @Test
    void aNewAuditKeepsThePersonsPlace() {
        Slot slot = Stories.longChain(256);
        TimelinePicture before = pictureOf(slot);
        before.reveal(SlotValue.of(slot).get(100));
        TimelinePicture after =
                new TimelinePicture(new Timeline(List.of(slot), List.of(), Stories.NOW.plusSeconds(5)), false);
        after.continueFrom(before);
        after.resize(760, 300, Ruler.ESTIMATE);
        assertThat(RecordingPen.of(after).texts()).contains("P100");
    }

    @Test
    void aGhostsTrailLeadsToItsValue() {
        Slot slot = Stories.moved();
        Box words = labelOf(slot, "Replaced, but");
        assertThat(pictureOf(slot).draw(new RecordingPen(), null).at(words.centreX(), words.centreY()))
                .contains(SlotValue.of(slot).get(1));
    }

    @Test
    void anOldValueInAQuestionAboutThePastIsNoWarning() {
        Query asked = Stories.queries().get(1);
        Query aboutThePast = new Query(
                "trip",
                3,
                "Where did I live?",
                asked.time(),
                asked.slotId(),
                Query.View.HISTORICAL,
                Query.Answer.CURRENT,
                4,
                null,
                asked.mentions());
        assertThat(Tick.of(Stories.moved(), aboutThePast)).hasSize(3).noneMatch(Tick::stale);
        assertThat(Tick.of(Stories.moved(), asked).map(Tick::glyph))
                .containsExactly(Glyph.STALE_ANSWER, Glyph.STALE_MENTION, Glyph.STALE_MENTION);
    }
}
