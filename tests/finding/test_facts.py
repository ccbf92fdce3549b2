import pytest

import namedis

STRANGERS = {"John Smith": "John Smith grows marrows.", "王磊": "画家王磊举办画展。"}


def judged(about, *texts):
    """The first text's verdict and reason, beside a stranger."""
    name = "John Smith" if texts[0].isascii() else "王磊"
    hits = namedis.cluster([*texts, STRANGERS[name]], name, about=about).hits
    return next((hit.verdict, hit.reason) for hit in hits if hit.id == "0")


@pytest.mark.parametrize(
    ("about", "text"),
    [
        ("Avon Rovers striker", "Avon Rovers striker John Smith scored."),
        ("striker for avon rovers", "Avon Rovers striker John Smith scored."),
        ("trumpeter, lives in Oslo, founded Zenith", "The trumpeter John Smith founded Zenith."),
        ("EPA administrator", "Environmental Protection Agency administrator John Smith spoke."),
        ("dentist in Texas", "John Smith, a dentist, opened a surgery in Houston."),
        ("Acme engineer", "Software engineer John Smith works at Acme."),
        ("Tufts professor", "John Smith, Professor of Classics, teaches at Tufts."),
        ("dentist, Houston", "Smile Clinic dentist John Smith of Houston spoke."),
        ("English striker, Avon Rovers", "Avon Rovers striker John Smith scored."),
        ("Labour leader John Smith", "Labour Party leader John Smith spoke."),
        ("Jazz Trumpet Player", "John Smith, a player of the trumpet, loves jazz."),
        ("王磊是北京大学教授", "北京大学物理学院教授王磊说。"),
        ("交通部长", "任命王磊为交通运输部部长。"),
        ("山东文旅厅厅长", "山东省文化和旅游厅厅长王磊致辞。"),
        ("吉林省人力资源和社会保障厅副厅长", "吉林省人社厅副厅长王磊介绍了情况。"),
        ("在北邮当教授", "北京邮电大学教授王磊表示赞同。"),
    ],
)
def test_facts_fit_in_other_words(about, text):
    assert judged(about, text)[0] == "match"


@pytest.mark.parametrize(
    ("about", "text", "post"),
    [
        ("Labour leader", "Tory leader John Smith said Labour would raise taxes.", "Tory leader"),
        (
            "professor, University of Toronto",
            "John Smith, professor at the University of Alberta, spoke in Toronto.",
            "professor at the University of Alberta",
        ),
        ("labour leader", "Tory leader John Smith said Labour would raise taxes.", "Tory leader"),
        ("LABOUR LEADER", "Tory leader John Smith said Labour would raise taxes.", "Tory leader"),
        ("北京大学教授", "北京师范大学教授王磊在北京大学演讲。", "北京师范大学教授"),
        ("阿里巴巴 总裁", "传化集团总裁王磊参观了阿里巴巴。", "传化集团总裁"),
        ("山西省水利厅处长", "山东省水利厅处长王磊介绍了情况。", "山东省水利厅处长"),
        ("南昌大学第二附属医院 院长", "南昌大学第一附属医院院长王磊说。", "南昌大学第一附属医院院长"),
    ],
)
def test_the_same_role_at_another_body_is_only_possible(about, text, post):
    verdict, reason = judged(about, text)
    assert verdict == "possible"
    assert reason.endswith(f"but is called {post}")


def test_a_full_name_is_not_short_for_a_longer_one():
    assert judged("北京大学 物理", "北京师范大学的王磊研究物理。")[1] == "mentions 物理; not 北京大学"


def test_the_words_of_a_name_count_less_apart():
    together, apart = "John Smith is at Context Institute.", "In this context John Smith left the institute."
    assert judged("Context Institute", together, apart)[0] == "match"
    assert judged("Context Institute", apart)[0] == "possible"


def test_the_likeliest_possible_hit_comes_first():
    texts = [
        "The oboist John A. Smith grows marrows.",
        "The oboist John B. Smith sails from Oslo.",
        "In Oslo, the oboist John C. Smith sings.",
    ]
    hits = namedis.cluster(texts, "John Smith", about="oboist, Oslo").hits
    assert [(hit.id, hit.verdict) for hit in hits][-1] == ("0", "possible")


@pytest.mark.parametrize(
    ("about", "text"),
    [
        ("Manchester City manager", "City manager John Smith runs Dayton, Ohio."),
        ("Harvard University professor", "University professor John Smith teaches at Yale."),
        ("北京大学教授", "北京师范大学教授王磊表示赞同。"),
    ],
)
def test_part_of_a_bodys_name_does_not_confirm_it(about, text):
    assert judged(about, text)[0] != "match"


def test_a_role_alone_is_no_translation_of_the_facts():
    hits = namedis.cluster(
        ["中信证券分析师王磊说。"], "王磊", aliases="Wang Lei", about="Goldman Sachs 分析师"
    ).hits
    assert hits[0].verdict != "match"


@pytest.mark.parametrize("title", ["Sir", "Dr", "Mr."])
def test_a_courtesy_title_does_not_hide_the_post(title):
    verdict, reason = judged("Zenith chairman", f"Acme chairman {title} John Smith visited Zenith.")
    assert (verdict, reason) == ("possible", "mentions Zenith, chairman; but is called Acme chairman")
