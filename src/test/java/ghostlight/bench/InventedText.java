package ghostlight.bench;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Invented sentences of the kinds that agents store, in English and Chinese. Subjects recur, so some facts change. */
final class InventedText {
    private static final List<String> SYLLABLES = List.of(
            "bar", "cel", "dun", "fen", "gal", "hol", "ith", "jor", "kes", "lum", "mor", "nev", "orn", "pel", "quin",
            "ros", "sul", "tam", "ver", "wyn");
    private static final Map<String, List<String>> WORDS = Map.of(
            "thing",
                    List.of(
                            "exporter",
                            "dashboard",
                            "importer",
                            "backup job",
                            "newsletter",
                            "gateway",
                            "scheduler",
                            "catalogue",
                            "invoice run",
                            "staging server"),
            "city", List.of("Leeds", "Ghent", "Turin", "Osaka", "Quito", "Perth", "Bergen", "Tucson", "Dakar", "Graz"),
            "hobby", List.of("rowing", "pottery", "chess", "birdwatching", "baking", "jazz", "climbing", "quilting"),
            "fault",
                    List.of(
                            "a full disk",
                            "an expired certificate",
                            "a slow query",
                            "a missing index",
                            "a clock drift",
                            "a renamed column"),
            "物", List.of("导出任务", "报表", "网关", "备份脚本", "排班表", "测试环境"),
            "城", List.of("杭州", "成都", "青岛", "西安", "厦门", "昆明"));
    private static final List<String> FORMS = List.of(
            "The {name} {thing} listens on port {number}.",
            "The {name} {thing} now listens on port {number}.",
            "**{name} {thing} timeout:** {number} ms",
            "Changed the {name} batch size from {number} to {number}.",
            "⏳ {name} {thing} migration in progress, waiting on {other}",
            "Finished the {name} {thing} migration ✅",
            "Always run the {name} {thing} before a release, and tell {other} if it takes over {number} seconds.",
            "The {name} {thing} failed twice because of {fault}; {other} looked into it and wrote up the steps for next time.",
            "Talked with {name} about the {thing}. They want fewer alerts and a summary each week, with the {other} figures first.",
            "{name} lives in {city}.",
            "{name} moved to {city} this month.",
            "{name} works at {other} Labs.",
            "{name} enjoys {hobby} and spent {number} on it last spring.",
            "Disk free on {name}: {number} GB",
            "{name} 的{物}端口是 {number}。",
            "{name} 的{物}端口改为 {number}。",
            "{name} 住在{城}，周末常和 {other} 一起爬山。",
            "今天和 {name} 过了一遍{物}，发现 {number} 条记录重复，已经通知 {other} 处理。");
    private static final Pattern BLANK = Pattern.compile("\\{([^}]+)}");

    private final Random random = new Random(1);
    private final int subjects;

    InventedText(int subjects) {
        this.subjects = subjects;
    }

    String sentence() {
        return BLANK.matcher(pick(FORMS)).replaceAll(blank -> switch (blank.group(1)) {
            case "name", "other" -> name();
            case "number" -> String.valueOf(10 + random.nextInt(9000));
            default -> pick(WORDS.get(blank.group(1)));
        });
    }

    String name() {
        StringBuilder name = new StringBuilder();
        for (int rest = SYLLABLES.size() + random.nextInt(subjects); rest > 0; rest /= SYLLABLES.size()) {
            name.append(SYLLABLES.get(rest % SYLLABLES.size()));
        }
        name.setCharAt(0, Character.toUpperCase(name.charAt(0)));
        return name.toString();
    }

    private String pick(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }
}
