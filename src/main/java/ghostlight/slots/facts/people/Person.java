package ghostlight.slots.facts.people;

import ghostlight.language.Scripts;
import ghostlight.model.SlotKey;
import java.util.List;

/**
 * Someone in a scope.
 *
 * @param name empty for a user whose name the store does not give
 * @param relative such as "sister", for that person's relative; otherwise empty
 */
public record Person(String key, String name, String relative) {
    /** A slot of this person, named in the language of its attribute. */
    public SlotKey slot(String attributeKey, String attributeName, List<String> cues) {
        boolean chinese = Scripts.hasHan(relative.isEmpty() ? attributeName : relative);
        String who = name;
        if (who.isEmpty()) {
            who = chinese ? "用户" : "User";
        }
        if (!relative.isEmpty()) {
            who += (chinese ? "的" : "’s ") + relative;
        }
        return new SlotKey(key + "/" + attributeKey, who + " · " + attributeName, cues);
    }
}
