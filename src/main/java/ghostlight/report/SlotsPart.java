package ghostlight.report;

import static ghostlight.report.Html.element;
import static ghostlight.report.Html.message;
import static ghostlight.report.Html.text;

import ghostlight.drawing.Picture;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.Words;
import ghostlight.drawing.chain.Chain;
import ghostlight.drawing.chain.ChainPicture;
import ghostlight.drawing.chain.Source;
import ghostlight.drawing.timeline.Timeline;
import ghostlight.drawing.timeline.TimelinePicture;
import ghostlight.model.Audit;
import ghostlight.model.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The timelines and chains of the riskiest slots, then of others that have changed. */
final class SlotsPart {
    private static final int MOST_SLOTS = 12;
    private static final int LONGEST_CHAIN = 9;
    private static final double WIDTH = 860;

    private SlotsPart() {}

    static Html of(Report report, Health health) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        health.risks().forEach(risk -> slots.put(risk.slot().id(), risk.slot()));
        report.audit().analysis().slots().stream()
                .filter(Slot::changed)
                .forEach(slot -> slots.putIfAbsent(slot.id(), slot));
        if (slots.isEmpty()) {
            return Html.NOTHING;
        }
        return Html.section(
                "report.slots",
                element("p.muted", message("report.slots.intro")),
                Html.all(slots.values().stream().limit(MOST_SLOTS).map(slot -> picturesOf(slot, report.audit()))),
                slots.size() > MOST_SLOTS
                        ? element("p.muted", message("report.slots.more", slots.size() - MOST_SLOTS))
                        : Html.NOTHING);
    }

    private static Html picturesOf(Slot slot, Audit audit) {
        int values = slot.periods().size();
        return element(
                "article",
                element("h3", text(Words.name(slot))),
                figure(new TimelinePicture(new Timeline(List.of(slot), audit.queries(), audit.now()), false)),
                values > LONGEST_CHAIN
                        ? element("p.muted", message("report.slots.longChain", values))
                        : figure(new ChainPicture(new Chain(slot), value -> Source.of(value, audit.analysis()))));
    }

    private static Html figure(Picture picture) {
        picture.resize(WIDTH, picture.heightFor(WIDTH, Ruler.ESTIMATE), Ruler.ESTIMATE);
        return Html.picture(picture);
    }
}
