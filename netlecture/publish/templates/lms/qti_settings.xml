<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ name }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ lesson.questions | sum(attribute="0.marks") }}</points_possible>
  <allowed_attempts>1</allowed_attempts>
  <shuffle_answers>true</shuffle_answers>
  {# Otherwise the first to finish is shown the working of a version that others will get. #}
  <hide_results>always</hide_results>
</quiz>
