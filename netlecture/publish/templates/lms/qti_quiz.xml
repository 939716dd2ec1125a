{% from "feedback.html" import paragraph, plain, question, working %}
{% macro material(html) %}<material><mattext texttype="text/html">{{ html | forceescape }}</mattext></material>{% endmacro %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro feedback(ident, html) %}<itemfeedback ident="{{ ident }}"><flow_mat>{{ material(html) }}</flow_mat></itemfeedback>{% endmacro %}
{% macro scoring() %}
          <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
          <respcondition continue="Yes">
            <conditionvar><other/></conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
          </respcondition>
{% endmacro %}
{% macro chosen(item, exercise) %}
        <presentation>
          {{ caller() }}
          <response_lid ident="response1" rcardinality="Single">
            <render_choice>
              {% for choice in exercise.choices %}
              <response_label ident="{{ item }}_{{ loop.index }}">{{ material(paragraph(choice.text)) }}</response_label>
              {% endfor %}
            </render_choice>
          </response_lid>
        </presentation>
        <resprocessing>
          {{ scoring() }}
          {% for choice in exercise.choices %}
          {% if not choice.is_right %}
          <respcondition continue="Yes">
            <conditionvar><varequal respident="response1">{{ item }}_{{ loop.index }}</varequal></conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="{{ item }}_{{ loop.index }}_fb"/>
          </respcondition>
          {% endif %}
          {% endfor %}
          <respcondition continue="No">
            <conditionvar><varequal respident="response1">{{ item }}_{{ exercise.choices.index(exercise.answer) + 1 }}</varequal></conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        {{ feedback("general_fb", working(exercise)) }}
        {% for choice in exercise.choices %}
        {% if not choice.is_right %}
        {{ feedback(item ~ "_" ~ loop.index ~ "_fb", paragraph(choice.mistake)) }}
        {% endif %}
        {% endfor %}
{% endmacro %}
{# Canvas gives full marks for every number that has a condition, so the mistakes share one comment. #}
{% macro mistakes(exercise) %}{% for choice in exercise.choices if not choice.is_right %}{{ paragraph("Not " ~ choice.text ~ ". " ~ choice.mistake) }}{% endfor %}{% endmacro %}
{% macro typed(item, exercise) %}
{% set value = exercise.answer.value %}
        <presentation>
          {{ caller() }}
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          {{ scoring() }}
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">{{ plain(value) }}</varequal>
                <and>
                  <vargte respident="response1">{{ plain(value - exercise.tolerance) }}</vargte>
                  <varlte respident="response1">{{ plain(value + exercise.tolerance) }}</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
          <respcondition continue="Yes">
            <conditionvar><other/></conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_incorrect_fb"/>
          </respcondition>
        </resprocessing>
        {{ feedback("general_fb", working(exercise)) }}
        {{ feedback("general_incorrect_fb", mistakes(exercise)) }}
{% endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ name }}" title="{{ lesson.number }}. {{ lesson.title }}">
    <qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
    <section ident="root_section">
    {% for versions in lesson.questions %}
    {% set group, number = name ~ "_" ~ loop.index, lesson.number ~ "." ~ loop.index %}
    <section ident="{{ group }}" title="Question {{ number }}">
      <selection_ordering>
        <selection>
          <selection_number>1</selection_number>
          <selection_extension><points_per_item>{{ versions[0].marks }}</points_per_item></selection_extension>
        </selection>
      </selection_ordering>
      {% for exercise in versions %}
      {% set letter = letters[loop.index0] %}
      <item ident="{{ group }}{{ letter }}" title="Question {{ number }} {{ letter }}">
        <itemmetadata>
          <qtimetadata>
            {{ field("question_type", "numerical_question" if exercise.is_numeric else "multiple_choice_question") }}
            {{ field("points_possible", exercise.marks) }}
          </qtimetadata>
        </itemmetadata>
        {% set answered = typed if exercise.is_numeric else chosen %}
        {% call answered(group ~ letter, exercise) %}{{ material(question(exercise, pictures, "figures")) }}{% endcall %}
      </item>
      {% endfor %}
    </section>
    {% endfor %}
    </section>
  </assessment>
</questestinterop>
