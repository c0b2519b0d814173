package ghostlight.drawing.chain;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Part;
import ghostlight.drawing.Picture;
import ghostlight.drawing.RandomStories;
import ghostlight.drawing.RecordingPen;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Stories;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChainPictureTest {
    private static final Source SOURCE = new Source("MEMORY.md:4", "as the gardener wrote it down that evening");

    private static ChainPicture pictureOf(Slot slot, double width, double height) {
        ChainPicture picture = new ChainPicture(new Chain(slot), value -> SOURCE);
        picture.resize(width, height, Ruler.ESTIMATE);
        return picture;
    }

    private static List<Slot> everyCase() {
        return Stream.concat(
                        Stories.everyShape().stream(), IntStream.range(0, 300).mapToObj(RandomStories::of))
                .toList();
    }

    @Test
    void eachArrowCarriesItsReason() {
        String words = String.join(
                " ",
                RecordingPen.of(pictureOf(Stories.undatedGhost(), 760, 300)).texts());
        assertThat(words)
                .contains(
                        "Replaced by", "a later note gives another value for the same subject", "drip line, on demand");
    }

    @Test
    void labelsNeverCollide() {
        for (Slot slot : everyCase()) {
            for (double width : List.of(420, 760, 1500)) {
                assertThat(RecordingPen.of(pictureOf(slot, width, 1600)).collisions())
                        .as("%s at %s", slot.name(), width)
                        .isEmpty();
            }
        }
    }

    @Test
    void noLineRunsThroughACard() {
        for (Slot slot : everyCase()) {
            Chain chain = new Chain(slot);
            ChainLayout layout = new ChainLayout(chain, new Grid(chain), 900, 1, 140, 104);
            for (Connector connector : layout.connectors()) {
                List<Double> at = connector.points();
                for (int i = 0; i + 3 < at.size(); i += 2) {
                    Box stretch = Box.between(
                            Math.min(at.get(i), at.get(i + 2)), Math.max(at.get(i), at.get(i + 2)),
                            Math.min(at.get(i + 1), at.get(i + 3)), Math.abs(at.get(i + 1) - at.get(i + 3)));
                    assertThat(layout.cards())
                            .as(slot.name())
                            .noneMatch(card -> card.grown(-1).overlaps(stretch));
                }
            }
        }
    }

    @Test
    void itBranchesWhereValuesConflict() {
        Slot slot = Stories.conflicting();
        RecordingPen pen = new RecordingPen();
        Hotspots spots = pictureOf(slot, 760, 400).draw(pen, null);
        List<Box> cards = SlotValue.of(slot).stream()
                .map(value -> spots.of(value).orElseThrow())
                .toList();
        assertThat(cards.get(1).x())
                .isEqualTo(cards.get(2).x())
                .isGreaterThan(cards.get(0).right());
        assertThat(pen.texts()).filteredOn("Replaced by"::equals).hasSize(2);
        assertThat(pen.texts()).contains("Conflicts with");
    }

    @Test
    void aLongChainOpensOnItsNewestValueAtASizeThatCanBeRead() {
        Slot slot = Stories.longChain(256);
        ChainPicture picture = pictureOf(slot, 760, 320);
        RecordingPen pen = RecordingPen.of(picture);
        assertThat(pen.labels)
                .anyMatch(label -> label.text().equals("P255") && label.box().height() > 12);
        assertThat(pen.strokes).isLessThan(150);
        assertThat(picture.pan(50, 0))
                .as("it wraps, so only scrolls up and down")
                .isFalse();
        picture.reveal(SlotValue.of(slot).get(3));
        assertThat(RecordingPen.of(picture).texts()).contains("P3").doesNotContain("P255");
    }

    @Test
    void aChangeOfHeightKeepsThePersonsPlace() {
        Slot slot = Stories.longChain(256);
        ChainPicture picture = pictureOf(slot, 760, 320);
        picture.reveal(SlotValue.of(slot).get(3));
        picture.resize(760, 300, Ruler.ESTIMATE);
        assertThat(RecordingPen.of(picture).texts()).contains("P3");
    }

    @Test
    void aShortChainQuotesItsMemoriesAndAFileNamesItsSlot() {
        Slot slot = Stories.conflicting();
        List<String> texts = RecordingPen.of(pictureOf(slot, 760, 400).whole(900, Ruler.ESTIMATE))
                .texts();
        assertThat(String.join(" ", texts)).contains("“" + SOURCE.words() + "”");
        assertThat(texts).contains(slot.name());
    }

    @Test
    void noChineseLineBeginsWithAClosingMark() {
        assertThat(Ruler.ESTIMATE.wrap("已改为“周六晚上”。请留意", Face.SMALL, 8 * Face.SMALL.size(), 3))
                .containsExactly("已改为“周六晚", "上”。请留意");
    }

    @Test
    void aReasonIsNotCutShortWhereTheChainCouldWrapInstead() {
        RecordingPen pen = RecordingPen.of(pictureOf(Stories.longChain(4), 800, 600));
        assertThat(pen.texts()).filteredOn("Replaced by"::equals).hasSize(3);
        assertThat(pen.texts()).noneMatch(words -> words.endsWith(Ruler.ELLIPSIS));
    }

    @Test
    void zoomedOutALongChainFillsTheViewWithValuesThatCanBeRead() {
        ChainPicture picture = pictureOf(Stories.longChain(256), 800, 400);
        picture.zoom(0.1, 400, 390);
        RecordingPen pen = RecordingPen.of(picture);
        assertThat(pen.labels)
                .hasSizeGreaterThan(70)
                .allMatch(label -> label.box().height() >= 12);
        assertThat(pen.texts()).contains("P255");
        assertThat(pen.collisions()).isEmpty();

        picture.fit();
        assertThat(RecordingPen.of(picture).texts()).contains("P255", "Replaced by");
    }

    @Test
    void theKeysReachEveryCardAndArrow() {
        ChainPicture picture = pictureOf(Stories.conflicting(), 760, 400);
        List<Part> reached = new ArrayList<>();
        for (var part = picture.step(null, Picture.Step.NEXT);
                part.isPresent();
                part = picture.step(part.get(), Picture.Step.NEXT)) {
            reached.add(part.get());
        }
        Chain chain = new Chain(Stories.conflicting());
        assertThat(reached).hasSize(6).containsAll(chain.values()).containsAll(chain.arrows());
    }
}
