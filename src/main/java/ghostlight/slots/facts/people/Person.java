package ghostlight.slots.facts.people;

import ghostlight.language.Scripts;
import ghostlight.model.SlotKey;
import java.util.List;
import java.util.Set;

/**
 * Someone in a scope.
 *
 * @param name empty for a user whose name the store does not give
 * @param relative such as "sister", for that person's relative; otherwise empty
 */
public record Person(String key, String name, String relative) {
    private static final Set<String> PRONOUNS = Set.of("he", "she", "they", "他", "她");

    /** A slot of this person, named in the language of its attribute. */
    public SlotKey slot(String attributeKey, String attributeName, List<String> cues) {
        return slot(attributeKey, attributeName, cues, Scripts.hasHan(attributeName));
    }

    SlotKey slot(String attributeKey, String attributeName, List<String> cues, boolean chinese) {
        return new SlotKey(key + "/" + attributeKey, title(chinese) + " · " + attributeName, cues);
    }

    /** Someone whom the text calls only "she" or "they". */
    public boolean isUnidentified() {
        return PRONOUNS.contains(relative);
    }

    private String title(boolean inChineseText) {
        boolean chinese = relative.isEmpty() ? inChineseText : Scripts.hasHan(relative);
        if (isUnidentified()) {
            return chinese ? "某人" : "Someone";
        }
        String user = chinese ? "用户" : "User";
        String owner = name.isEmpty() ? user : name;
        return relative.isEmpty() ? owner : owner + (chinese ? "的" : "’s ") + relative;
    }
}
