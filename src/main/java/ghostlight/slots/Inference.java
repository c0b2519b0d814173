package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Doubt;
import ghostlight.model.Lapse;
import ghostlight.model.Link;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an engine found. Claims with one slot key, or joined by a link, form a slot. Only links make a value old.
 *
 * @param claims those worth a slot even without a link, because a question could ask for them; linked ones need not be listed
 * @param links what is asserted; guesses stay out
 * @param doubts unranked; the audit asks about the likeliest
 */
public record Inference(List<Claim> claims, List<Link> links, List<Lapse> lapses, List<Doubt> doubts) {
    public static final Inference NOTHING = new Inference(List.of(), List.of(), List.of(), List.of());

    public Inference {
        claims = List.copyOf(claims);
        links = List.copyOf(links);
        lapses = List.copyOf(lapses);
        doubts = List.copyOf(doubts);
    }

    public Inference plus(Inference other) {
        return new Inference(
                both(claims, other.claims),
                both(links, other.links),
                both(lapses, other.lapses),
                both(doubts, other.doubts));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
