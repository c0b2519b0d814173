package ghostlight.slots.facts.profile;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Relation;
import ghostlight.slots.Inference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Keeps a fix from putting a Chinese value into an English line, or English words into a Chinese one. */
final class ForeignValues {
    private ForeignValues() {}

    /** A claim whose slot's latest value would be foreign to it loses its value's place, so its clause is removed whole. */
    static Inference keepOut(Inference found, Map<String, Memory> memories) {
        Map<String, Claim> latest = new HashMap<>();
        found.links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .forEach(link -> latest.put(link.older().slot().key(), link.newer()));
        UnaryOperator<Claim> fitted = claim -> {
            Claim news = latest.getOrDefault(claim.slot().key(), claim);
            return isForeign(news.value(), inChinese(news, memories), inChinese(claim, memories))
                    ? new Claim(
                            claim.memoryId(),
                            claim.span(),
                            claim.slot(),
                            claim.value(),
                            null,
                            claim.formerValue(),
                            claim.ended(),
                            claim.time())
                    : claim;
        };
        List<Link> links = found.links().stream()
                .map(link -> Link.inferred(
                        fitted.apply(link.newer()),
                        fitted.apply(link.older()),
                        link.relation(),
                        link.confidence(),
                        link.reason()))
                .toList();
        return new Inference(found.claims().stream().map(fitted).toList(), links, found.lapses(), found.doubts());
    }

    /** Latin names and numbers are at home in Chinese. */
    private static boolean isForeign(String value, boolean fromChinese, boolean intoChinese) {
        if (fromChinese == intoChinese) {
            return false;
        }
        return intoChinese ? value.matches("[a-z -]+") : Scripts.hasHan(value);
    }

    private static boolean inChinese(Claim claim, Map<String, Memory> memories) {
        return Scripts.hasHan(
                Objects.requireNonNull(memories.get(claim.memoryId())).text());
    }
}
