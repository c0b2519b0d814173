package ghostlight.queries;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AskingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Which city do I live in?",
                "where do i live",
                "Book a table near me.",
                "Thanks! Now send the parcel to my flat.",
                "Could you check the port",
                "I need my address for this form.",
                "No, it is 9090. Can you restart it?",
                "OK, and my employer?",
                "Do you remember that address of mine?",
                "我住在哪个城市？",
                "我现在住哪儿",
                "帮我订一张票",
                "把快递寄到我家",
                "对了，推荐一家附近的餐厅",
                "端口是多少"
            })
    void questionsAndRequestsAreQueries(String message) {
        assertThat(Asking.of(message).isQuery()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I moved to Leeds.",
                "No, that changed. It is 9090 now.",
                "Thanks, that helps!",
                "Please remember that I live in Leeds.",
                "Book club is on Tuesdays now.",
                "Order 41 was late.",
                "What a day.",
                "When I lived in York, I cycled.",
                "Here is the log:\n```\nwhat is x?\n```",
                "See https://example.org/?q=1",
                "",
                "我搬到杭州了。",
                "不对，现在是9090。",
                "没什么事，谢谢",
                "请记住我住在杭州",
                "我申请了新的职位",
                "我订了明天的票",
                "发现一家好店"
            })
    void statementsAndCorrectionsAreNot(String message) {
        assertThat(Asking.of(message).isQuery()).isFalse();
    }
}
