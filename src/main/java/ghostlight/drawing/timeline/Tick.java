package ghostlight.drawing.timeline;

import ghostlight.drawing.Glyph;
import ghostlight.drawing.Part;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query about a slot or, where {@code mention} is given, one of the slot's values coming up near that query. */
public record Tick(Slot slot, Query query, @Nullable Mention mention) implements Part {
    /** The query, then its mentions. The answer's own words are the query's tick, and get no second one. */
    static Stream<Tick> of(Slot slot, Query query) {
        Stream<Tick> mentions = query.mentions().stream()
                .filter(mention -> mention.distance() >= 0)
                .map(mention -> new Tick(slot, query, mention));
        return Stream.concat(Stream.of(new Tick(slot, query, null)), mentions);
    }

    /** An old value is the right one for a question about the past. */
    public static boolean misleads(Mention mention, Query query) {
        return mention.stale() && query.view() == Query.View.CURRENT;
    }

    public boolean stale() {
        return mention == null ? query.answer() == Query.Answer.STALE : misleads(mention, query);
    }

    public Glyph glyph() {
        if (mention == null) {
            return stale() ? Glyph.STALE_ANSWER : Glyph.QUERY;
        }
        return stale() ? Glyph.STALE_MENTION : Glyph.MENTION;
    }

    public String kind() {
        if (mention == null) {
            return Messages.text(stale() ? "picture.tick.staleAnswer" : "picture.tick.query");
        }
        return Messages.text(stale() ? "picture.tick.staleMention" : "picture.tick.mention");
    }

    /** The question, or the value that came up. */
    public String words() {
        return mention == null ? Words.about(slot, query.text()) : Words.value(slot, mention.value());
    }

    public String when() {
        Instant time = query.time();
        return time == null ? Messages.text("picture.undated") : Words.moment(time);
    }

    /** What happened, in a few words to stand beside a stale tick. */
    String caption() {
        if (mention != null) {
            return Messages.text(mention.recalled() ? "picture.tick.recalled" : "picture.tick.mentioned", words());
        }
        return query.mentions().stream()
                .filter(said -> said.distance() < 0 && said.stale())
                .findFirst()
                .map(said -> Messages.text("picture.tick.answered", Words.value(slot, said.value())))
                .orElseGet(this::kind);
    }

    @Override
    public List<String> describe() {
        return List.of(stale() || mention != null ? caption() : kind(), Words.about(slot, query.text()), when());
    }
}
