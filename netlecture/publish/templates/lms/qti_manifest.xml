<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="m{{ names[0] }}" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    {% for name in names %}
    <resource identifier="{{ name }}" type="imsqti_xmlv1p2" href="{{ name }}/{{ name }}.xml">
      <file href="{{ name }}/{{ name }}.xml"/>
      <dependency identifierref="{{ name }}_settings"/>
    </resource>
    <resource identifier="{{ name }}_settings" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{{ name }}/assessment_meta.xml">
      <file href="{{ name }}/assessment_meta.xml"/>
    </resource>
    {% endfor %}
    {% for path in images %}
    <resource identifier="{{ names[0] }}_figure_{{ loop.index }}" type="webcontent" href="{{ path }}">
      <file href="{{ path }}"/>
    </resource>
    {% endfor %}
  </resources>
</manifest>
