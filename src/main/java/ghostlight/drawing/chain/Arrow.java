package ghostlight.drawing.chain;

import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Link;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import java.util.List;

/** The link that joins two values of a slot. For values that coexist or conflict, the order means nothing. */
public record Arrow(SlotValue from, SlotValue to, Link link) implements Part {
    @Override
    public Slot slot() {
        return from.slot();
    }

    public boolean supersedes() {
        return link.relation() == Relation.SUPERSEDES;
    }

    public String heading() {
        return Messages.text(
                switch (link.relation()) {
                    case SUPERSEDES -> "picture.link.supersedes";
                    case COEXISTS -> "picture.link.coexists";
                    case DUPLICATES -> "picture.link.duplicates";
                    case CONFLICTS -> "picture.link.conflicts";
                });
    }

    public String reason() {
        return Words.about(from.slot(), Messages.text(link.reason()));
    }

    /** Who made it and, for an engine, how sure it is. */
    public String origin() {
        return switch (link.origin()) {
            case DECLARED -> Messages.text("picture.origin.declared");
            case INFERRED -> Messages.text("picture.origin.inferred", link.confidence());
            case CONFIRMED -> Messages.text("picture.origin.confirmed");
        };
    }

    @Override
    public List<String> describe() {
        return List.of(Messages.text("picture.link", from.label(), heading(), to.label()), reason(), origin());
    }
}
